import { toast } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import {
  confirmationRule,
  Form,
  FormRow,
  newPasswordRule,
  PasswordField,
  SubmitButton,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ComponentProps, ReactNode } from 'react';
import { useTicketsChangePasswordMutation } from './account-api';
import styles from './account-page.module.css';

const EMPTY = { currentPassword: '', password: '', confirmPassword: '' };
type Values = typeof EMPTY;

const schema = (): ComponentProps<typeof Form>['schema'] =>
  yup.object({
    currentPassword: yup.string().required(MESSAGES.currentPasswordRequired()),
    password: newPasswordRule({ required: MESSAGES.newPasswordRequired() }),
    confirmPassword: confirmationRule('password', {
      required: MESSAGES.confirmNewPasswordRequired(),
    }),
  });

export function PasswordForm(): ReactNode {
  const { id, email } = useUser();
  const [changePassword] = useTicketsChangePasswordMutation();

  async function save(values: Values, { resetForm }: FormikHelpers<Values>): Promise<void> {
    const { currentPassword, password } = values;
    toast.success((await changePassword({ id, currentPassword, password }).unwrap()).message);
    resetForm();
  }

  return (
    <Form
      initialValues={EMPTY}
      schema={schema()}
      onSubmit={save}
      failureMessage={t(
        'Try again: if your current password is then refused, the new one is already set.',
      )}
    >
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly name="username" autoComplete="username" value={email} />
      <PasswordField
        name="currentPassword"
        label={t('Current Password')}
        autoComplete="current-password"
      />
      <FormRow>
        <PasswordField name="password" label={t('New Password')} autoComplete="new-password" />
        <PasswordField
          name="confirmPassword"
          label={t('Confirm Password')}
          autoComplete="new-password"
        />
      </FormRow>
      <SubmitButton className={styles.submit}>{t('Change Password')}</SubmitButton>
    </Form>
  );
}
