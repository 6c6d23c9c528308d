import { Button, Dialog, Notice } from '@foyer-club/shared';
import { Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import { useId, type ReactNode } from 'react';
import { text } from '../../panel/checked-by';
import { CopyField } from '../../panel/copy-field';
import { useAdminModulesQuery } from '../modules-api';
import { useAdminCreateTokenMutation, type TokenRequest } from './tokens-api';
import { trustWarning } from './trust-warning';

const schema = yup.object({
  module: text.required(() => t('Module name is required')),
  label: text,
});

function TokenForm({ onSubmit }: { onSubmit: (request: TokenRequest) => unknown }): ReactNode {
  const { data: modules = [] } = useAdminModulesQuery();
  const namesId = useId();
  return (
    <Form initialValues={{ module: '', label: '' }} schema={schema} onSubmit={onSubmit}>
      <TextField
        name="module"
        label={t('Module')}
        hint={t('An existing module, or the name of a new one.')}
        list={namesId}
        dir="ltr"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <datalist id={namesId}>
        {modules.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextField
        name="label"
        label={t('Label')}
        hint={t('Optional: who or what holds it.')}
        autoComplete="off"
      />
      <SubmitButton>{t('Create Token')}</SubmitButton>
    </Form>
  );
}

// Plain npx would fetch a stranger's package of that name where the kit is not installed.
function commandsFor(token: string): string {
  // eslint-disable-next-line texts/literal -- commands for a shell
  return `export FOYER_URL=${location.origin} FOYER_TOKEN=${token}\nnpx --no-install foyer-kit module publish .`;
}

export function CreateTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  // The reply is dropped from the store when this dialog closes.
  const [createToken, { data: created }] = useAdminCreateTokenMutation();
  if (!created) {
    return (
      <Dialog title={t('New publishing token')} onClose={onClose}>
        <Notice tone="warning">
          {trustWarning()} {t('Give it only to people whom you would make admins.')}
        </Notice>
        <TokenForm
          onSubmit={({ module, label }) =>
            createToken({ module: module.trim(), label: label.trim() }).unwrap()
          }
        />
      </Dialog>
    );
  }
  // The answer to a second try has no secret in it.
  if (!created.token) {
    return (
      <Dialog
        key="lost"
        title={t('Token for {module}', { module: created.data.module })}
        onClose={onClose}
      >
        <Notice tone="warning">
          {t(
            'Your earlier try made the token, but its answer was lost, and a token is shown only once. Revoke it in the list, and make another.',
          )}
        </Notice>
        <Button onClick={onClose}>{t('Done')}</Button>
      </Dialog>
    );
  }
  return (
    <Dialog
      key="created"
      title={t('Token for {module}', { module: created.data.module })}
      onClose={onClose}
    >
      <Notice tone="warning">{t('Copy it now. It is shown only this once.')}</Notice>
      <CopyField label={t('Token')} text={created.token} />
      <CopyField
        label={t('To publish, in the module’s folder after npm install')}
        text={commandsFor(created.token)}
      />
      <Button onClick={onClose}>{t('Done')}</Button>
    </Dialog>
  );
}
