import type { ReactNode } from 'react';
import { Form, nameRule, SubmitButton, TextField, yup } from '../forms';
import { useWords } from '../platform/words';
import { ACCOUNT_MESSAGES } from '../rules/internal';
import { DetailFields, given, NO_DETAILS, type Details } from './detail-fields';
import { StepHeading, type AddressShown } from './step-heading';

interface NewcomerStepProps extends AddressShown {
  /** What the server wants. */
  fields: string[];
  onSubmit: (details: Details) => Promise<void>;
}

export function NewcomerStep({ fields, onSubmit, ...address }: NewcomerStepProps): ReactNode {
  const { t } = useWords();
  const wanted = Object.keys(NO_DETAILS).filter((field) => fields.includes(field));
  const required = yup.string().trim().required(ACCOUNT_MESSAGES.required);
  const schema = yup.object({
    ...Object.fromEntries(wanted.map((field) => [field, required])),
    name: nameRule({ required: ACCOUNT_MESSAGES.nameRequired }),
  });
  return (
    <>
      <StepHeading title={t('Welcome! What is your name?')} {...address} />
      <Form
        initialValues={{ name: '', ...NO_DETAILS }}
        schema={schema}
        onSubmit={(details) => onSubmit(given(details))}
        failureMessage={t('Your account could not be made. Please try again.')}
      >
        <TextField
          name="name"
          label={t('Full Name')}
          hint={t('It goes on your tickets.')}
          autoComplete="name"
          autoCapitalize="words"
          autoFocus
        />
        <DetailFields fields={wanted} />
        <SubmitButton size="lg">{t('Continue')}</SubmitButton>
      </Form>
    </>
  );
}
