import { useClub } from '@foyer-club/shared';
import {
  confirmationRule,
  emailRule,
  Form,
  FormRow,
  nameRule,
  newPasswordRule,
  PasswordField,
  phoneRule,
  SubmitButton,
  TextField,
  yup,
} from '@foyer-club/shared/forms';
import { StudyFields } from '@foyer-club/shared/forms-host';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { SignUpDetails } from './account-api';
import { EmailField } from './email-field';

const NO_DETAILS: SignUpDetails = {
  name: '',
  email: '',
  phoneNumber: '',
  password: '',
  confirmPassword: '',
  college: '',
  major: '',
};

interface SignUpFormProps {
  initialDetails?: SignUpDetails;
  onSubmit: (details: SignUpDetails) => Promise<void>;
}

export function SignUpForm({ initialDetails = NO_DETAILS, onSubmit }: SignUpFormProps): ReactNode {
  const { callingCode } = useClub();
  const required = ACCOUNT_MESSAGES.required();
  const phoneNotANumber = ACCOUNT_MESSAGES.phoneNotANumber();
  const schema = yup.object({
    name: nameRule({ required }),
    email: emailRule({ required }),
    phoneNumber: phoneRule(callingCode, { required, notANumber: phoneNotANumber }, 0),
    password: newPasswordRule({ required }),
    confirmPassword: confirmationRule('password', { required }),
    college: yup.string().required(required),
    major: yup.string().required(required),
  });

  return (
    <Form
      initialValues={initialDetails}
      schema={schema}
      onSubmit={onSubmit}
      failureMessage={t('Sign Up failed. Please try again.')}
    >
      <TextField name="name" label={t('Full Name')} autoComplete="name" />
      <EmailField />
      <TextField name="phoneNumber" label={t('Phone Number')} type="tel" autoComplete="tel" />
      <FormRow>
        <PasswordField name="password" label={t('Password')} autoComplete="new-password" />
        <PasswordField
          name="confirmPassword"
          label={t('Confirm Password')}
          autoComplete="new-password"
        />
      </FormRow>
      <StudyFields />
      <SubmitButton size="lg" busyLabel={t('Loading...')}>
        {t('Sign Up')}
      </SubmitButton>
    </Form>
  );
}
