import { Button, Dialog, Notice } from '@foyer-club/shared';
import { Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { useId, type ReactNode } from 'react';
import { text } from '../../panel/checked-by';
import { CopyField } from '../copy-field';
import { useAdminModulesQuery } from '../modules-api';
import { useAdminCreateTokenMutation, type TokenRequest } from './tokens-api';
import { TRUST_WARNING } from './trust-warning';

const schema = yup.object({ module: text.required('Module name is required'), label: text });

function TokenForm({ onSubmit }: { onSubmit: (request: TokenRequest) => unknown }): ReactNode {
  const { data: modules = [] } = useAdminModulesQuery();
  const namesId = useId();
  return (
    <Form initialValues={{ module: '', label: '' }} schema={schema} onSubmit={onSubmit}>
      <TextField
        name="module"
        label="Module"
        hint="An existing module, or the name of a new one."
        list={namesId}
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
        label="Label"
        hint="Optional: who or what holds it."
        autoComplete="off"
      />
      <SubmitButton>Create Token</SubmitButton>
    </Form>
  );
}

// Plain npx would fetch a stranger's package of that name where the kit is not installed.
function commandsFor(token: string): string {
  return `export FOYER_URL=${location.origin} FOYER_TOKEN=${token}\nnpx --no-install foyer-kit module publish .`;
}

export function CreateTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  // The reply is dropped from the store when this dialog closes.
  const [createToken, { data: created }] = useAdminCreateTokenMutation();
  if (!created) {
    return (
      <Dialog title="New publishing token" onClose={onClose}>
        <Notice tone="warning">
          {TRUST_WARNING} Give it only to people whom you would make admins.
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
      <Dialog key="lost" title={`Token for ${created.data.module}`} onClose={onClose}>
        <Notice tone="warning">
          Your earlier try made the token, but its answer was lost, and a token is shown only once.
          Revoke it in the list, and make another.
        </Notice>
        <Button onClick={onClose}>Done</Button>
      </Dialog>
    );
  }
  return (
    <Dialog key="created" title={`Token for ${created.data.module}`} onClose={onClose}>
      <Notice tone="warning">Copy it now. It is shown only this once.</Notice>
      <CopyField label="Token" text={created.token} />
      <CopyField
        label="To publish, in the module’s folder after npm install"
        text={commandsFor(created.token)}
      />
      <Button onClick={onClose}>Done</Button>
    </Dialog>
  );
}
