import { Dialog, Notice, toast, type ModuleStatus } from '@foyer-club/shared';
import { Form, SelectField, SubmitButton, yup } from '@foyer-club/shared/forms';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminChangeModuleMutation } from '../modules-api';

const USUAL_SHARES = [1, 5, 10, 25, 50];
const schema = yup.object({ percent: yup.number() });

interface CanaryDialogProps {
  module: ModuleStatus;
  version: string;
  warning: string;
  onClose: () => void;
}

export function CanaryDialog({ module, version, warning, onClose }: CanaryDialogProps): ReactNode {
  const { name, canary } = module;
  const [changeModule] = useAdminChangeModuleMutation();

  async function start({ percent }: { percent: string }): Promise<void> {
    const change = { kind: 'canary', version, percent: Number(percent) } as const;
    toast.success((await changeModule({ name, change }).unwrap()).message);
    onClose();
  }

  return (
    <Dialog
      title={t('Try {name} {version} on some visitors?', { name, version })}
      onClose={onClose}
    >
      <p>
        {t(
          'The same visitors keep getting it. If it fails for three signed-in people, the canary stops itself and the admins are mailed.',
        )}
        {canary &&
          ` ${t('It replaces the canary of {version} at {percent}%.', { version: canary.version, percent: canary.percent })}`}
      </p>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <Form initialValues={{ percent: '10' }} schema={schema} onSubmit={start}>
        <SelectField name="percent" label={t('Share of visitors')}>
          {USUAL_SHARES.map((share) => (
            <option key={share} value={share}>
              {formatNumber(share / 100, { style: 'percent' })}
            </option>
          ))}
        </SelectField>
        <SubmitButton>{t('Start Canary')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
