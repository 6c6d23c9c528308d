import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import { Button } from './button';
import { Dialog } from './dialog';
import styles from './dialog.module.css';
import { Notice } from './notice';

interface ConfirmDialogProps {
  /** True unless given. */
  open?: boolean;
  title: string;
  /** The question, and what follows from a yes. */
  children: ReactNode;
  confirmLabel: string;
  /** 'Cancel' unless given. */
  cancelLabel?: string;
  cancelDisabled?: boolean;
  /** Why the confirmed action failed. */
  failure?: ReactNode;
  /** True while the confirmed action runs. */
  busy?: boolean;
  onConfirm: () => unknown;
  /** Called for Cancel and every other way out. */
  onClose: () => void;
}

/** Asks before something that cannot be undone. The caller closes it. */
export function ConfirmDialog({
  children,
  confirmLabel,
  cancelLabel,
  cancelDisabled,
  failure,
  busy,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const { t } = useWords();
  return (
    <Dialog {...dialog}>
      {children}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <div className={styles.actions}>
        <Button variant="secondary" disabled={cancelDisabled} onClick={dialog.onClose}>
          {cancelLabel ?? t('Cancel')}
        </Button>
        <Button variant="danger" busy={busy} onClick={() => void onConfirm()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
