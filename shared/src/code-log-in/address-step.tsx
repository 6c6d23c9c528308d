import type { ReactNode } from 'react';
import { CheckboxField, emailRule, Form, SubmitButton, TextField, yup } from '../forms';
import { useWords } from '../platform/words';
import { ACCOUNT_MESSAGES } from '../rules/internal';

export interface Address {
  email: string;
  remember: boolean;
}

const schema = yup.object({ email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired }) });

interface AddressStepProps {
  address: Address;
  onSubmit: (address: Address) => Promise<unknown>;
}

export function AddressStep({ address, onSubmit }: AddressStepProps): ReactNode {
  const { t } = useWords();
  return (
    <Form
      initialValues={address}
      schema={schema}
      onSubmit={onSubmit}
      failureMessage={t('Could not send the code. Please try again.')}
    >
      <TextField
        name="email"
        label={t('Email')}
        hint={t('We mail you a code. You need no password.')}
        type="email"
        autoComplete="email"
        enterKeyHint="send"
        autoFocus
        // It was focused unasked, so leaving it for another way in is no mistake.
        onBlurCapture={(event) => event.stopPropagation()}
      />
      <CheckboxField name="remember" label={t('Remember this device')} />
      <SubmitButton size="lg">{t('Send me a code')}</SubmitButton>
    </Form>
  );
}
