import { Notice, Sentence, toast } from '@foyer-club/shared';
import { useRefreshSession } from '@foyer-club/shared/internal';
import {
  confirmationRule,
  Form,
  newPasswordRule,
  PasswordField,
  SubmitButton,
  yup,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useShellResetPasswordMutation } from './account-api';
import { AccountLayout } from './account-layout';

const schema = yup.object({
  newPassword: newPasswordRule({ required: ACCOUNT_MESSAGES.newPasswordRequired }),
  confirmPassword: confirmationRule('newPassword', {
    required: ACCOUNT_MESSAGES.confirmNewPasswordRequired,
  }),
});

export default function ResetPasswordPage(): ReactNode {
  const [query] = useSearchParams();
  const token = query.get('token');
  return (
    <AccountLayout
      title={t('Choose a New Password')}
      lead={t('You will use it the next time you sign in.')}
      footer={
        <Sentence
          text={t('Link not working? <link>Ask for a new one</link>')}
          parts={{ link: <Link to="/logIn/forgot-password" /> }}
        />
      }
    >
      {token ? (
        <ResetPasswordForm token={token} />
      ) : (
        <Notice tone="danger">
          {t(
            'This reset link is incomplete. Open the whole link from your email, or ask for a new one.',
          )}
        </Notice>
      )}
    </AccountLayout>
  );
}

function ResetPasswordForm({ token }: { token: string }): ReactNode {
  const [resetPassword] = useShellResetPasswordMutation();
  const navigate = useNavigate();
  const refreshSession = useRefreshSession();

  const reset = async ({ newPassword }: { newPassword: string }): Promise<void> => {
    await resetPassword({ token, password: newPassword }).unwrap();
    toast.success(t('Password reset successfully.'));
    // A reset ends every session of the account, and this browser may have held one.
    await refreshSession();
    await navigate('/logIn', { replace: true });
  };

  return (
    <Form
      initialValues={{ newPassword: '', confirmPassword: '' }}
      schema={schema}
      onSubmit={reset}
      failureMessage={t('Error resetting password. Please try again.')}
    >
      <PasswordField name="newPassword" label={t('New Password')} autoComplete="new-password" />
      <PasswordField
        name="confirmPassword"
        label={t('Confirm Password')}
        autoComplete="new-password"
      />
      <SubmitButton size="lg" busyLabel={t('Loading...')}>
        {t('Reset Password')}
      </SubmitButton>
    </Form>
  );
}
