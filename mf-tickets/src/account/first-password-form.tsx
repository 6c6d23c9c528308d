import { readFailure, toast } from '@foyer-club/shared';
import {
  Form,
  newPasswordRule,
  PasswordField,
  SubmitButton,
  TextField,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { useRefreshSession, useUser } from '@foyer-club/shared/internal';
import { ACCOUNT_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useTicketsChangePasswordMutation } from './account-api';
import styles from './account-page.module.css';

const EMPTY = { password: '', currentCode: '' };
type Values = typeof EMPTY;

/** For an account with no password. The first press mails the code that stands in for one. */
export function FirstPasswordForm(): ReactNode {
  const { id, email } = useUser();
  const [changePassword] = useTicketsChangePasswordMutation();
  const refreshSession = useRefreshSession();
  const [isCodeSent, setCodeSent] = useState(false);

  async function save(
    { password, currentCode }: Values,
    form: FormikHelpers<Values>,
  ): Promise<void> {
    try {
      await changePassword({ id, password, currentCode: currentCode || undefined }).unwrap();
      toast.success(t('Your password is set. Other devices are signed out.'));
    } catch (error) {
      const { code } = readFailure(error, '');
      if (code === 'password_code_needed') {
        setCodeSent(true);
        toast.info(t('We sent a code to {email}.', { email }));
        return;
      }
      if (code === 'code_expired') {
        const next = { ...EMPTY, password };
        form.resetForm({ values: next });
        toast.info(t('That code no longer works, so we are sending a new one.'));
        return save(next, form);
      }
      // Another tab has set one, or a try whose reply was lost.
      if (code !== 'current_password_needed') throw error;
      toast.info(t('This account has a password already.'));
    }
    await refreshSession();
  }

  return (
    <Form
      initialValues={EMPTY}
      schema={yup.object({
        password: newPasswordRule({ required: MESSAGES.newPasswordRequired() }),
      })}
      onSubmit={save}
      failureMessage={t('Failed to set your password. Please try again.')}
    >
      <input hidden readOnly name="username" autoComplete="username" value={email} />
      <PasswordField
        name="password"
        label={t('New Password')}
        hint={t('You have no password, and can go on without one.')}
        autoComplete="new-password"
      />
      {isCodeSent && (
        <TextField
          name="currentCode"
          label={t('Code', { context: 'mailed' })}
          hint={t('From the mail that we just sent. Leave it empty to get another.')}
          inputMode="numeric"
          autoComplete="one-time-code"
          dir="ltr"
          autoFocus
        />
      )}
      <SubmitButton className={styles.submit}>{t('Set Password')}</SubmitButton>
    </Form>
  );
}
