import { Notice, toast } from '@foyer-club/shared';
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
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useShellResetPasswordMutation } from './account-api';
import { AccountLayout } from './account-layout';

const schema = yup.object({
  newPassword: newPasswordRule({ required: ACCOUNT_MESSAGES.newPasswordRequired() }),
  confirmPassword: confirmationRule('newPassword', {
    required: ACCOUNT_MESSAGES.confirmNewPasswordRequired(),
  }),
});

export default function ResetPasswordPage(): ReactNode {
  const [query] = useSearchParams();
  const token = query.get('token');
  return (
    <AccountLayout
      title="Choose a New Password"
      lead="You will use it the next time you sign in."
      footer={
        <>
          Link not working? <Link to="/logIn/forgot-password">Ask for a new one</Link>
        </>
      }
    >
      {token ? (
        <ResetPasswordForm token={token} />
      ) : (
        <Notice tone="danger">
          This reset link is incomplete. Open the whole link from your email, or ask for a new one.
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
    toast.success('Password reset successfully.');
    // A reset ends every session of the account, and this browser may have held one.
    await refreshSession();
    await navigate('/logIn', { replace: true });
  };

  return (
    <Form
      initialValues={{ newPassword: '', confirmPassword: '' }}
      schema={schema}
      onSubmit={reset}
      failureMessage="Error resetting password. Please try again."
    >
      <PasswordField name="newPassword" label="New Password" autoComplete="new-password" />
      <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
      <SubmitButton size="lg" busyLabel="Loading...">
        Reset Password
      </SubmitButton>
    </Form>
  );
}
