import type { ModuleStatus } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { useAdminChangeModuleMutation } from '../modules-api';
import { CanaryDialog } from './canary-dialog';
import { describeChange, type PlainChange } from './describe-change';
import { PreviewDialog } from './preview-dialog';
import { warnOfChange } from './warn-of-change';

/** What an admin has pressed the button for. */
export type Intent =
  PlainChange | { kind: 'canary'; version: string } | { kind: 'preview'; version: string };

interface ChangeDialogProps<Chosen = Intent> {
  module: ModuleStatus;
  intent: Chosen;
  onClose: () => void;
}

function ConfirmChange({ module, intent, onClose }: ChangeDialogProps<PlainChange>): ReactNode {
  const [changeModule] = useAdminChangeModuleMutation();
  const { outcome, ...texts } = describeChange(module, intent);
  return (
    <ConfirmAction
      {...texts}
      warning={warnOfChange(module, intent)}
      action={() => changeModule({ name: module.name, change: intent }).unwrap()}
      onClose={onClose}
    >
      {outcome}
    </ConfirmAction>
  );
}

export function ChangeDialog({ module, intent, onClose }: ChangeDialogProps): ReactNode {
  if (intent.kind === 'preview') {
    return <PreviewDialog name={module.name} version={intent.version} onClose={onClose} />;
  }
  if (intent.kind === 'canary') {
    return (
      <CanaryDialog
        module={module}
        version={intent.version}
        warning={warnOfChange(module, intent)}
        onClose={onClose}
      />
    );
  }
  return <ConfirmChange module={module} intent={intent} onClose={onClose} />;
}
