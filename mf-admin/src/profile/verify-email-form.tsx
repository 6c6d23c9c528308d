import { Button, readFailure, toast, useRefreshSession } from '@foyer-club/shared';
import { Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES, LIMITS } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { checkedBy } from '../panel/checked-by';
import styles from '../panel/form-card.module.css';
import { useAdminUpdateUserMutation, useAdminVerifyEmailMutation } from '../users/users-api';

const schema = yup.object({
  code: checkedBy((typed) =>
    typed.match(/\p{Nd}/gu)?.length === LIMITS.verificationCodeLength
      ? undefined
      : ACCOUNT_MESSAGES.codeLength,
  ).required(ACCOUNT_MESSAGES.required),
});

/** Takes the code that was mailed to the account's pending `email`. */
export function VerifyEmailForm({ id, email }: { id: string; email: string }): ReactNode {
  const [verifyEmail] = useAdminVerifyEmailMutation();
  const [updateUser, resending] = useAdminUpdateUserMutation();
  const refreshSession = useRefreshSession();

  async function verify({ code }: { code: string }): Promise<void> {
    toast.success((await verifyEmail({ id, code }).unwrap()).message);
    await refreshSession();
  }

  async function resend(): Promise<void> {
    const { error } = await updateUser({ id, email });
    if (error) toast.error(readFailure(error, 'An error occurred').message);
    else toast.success('Verification code sent to your email.');
  }

  return (
    <Form
      initialValues={{ code: '' }}
      schema={schema}
      onSubmit={verify}
      failureMessage="Verification failed. Please try again."
    >
      <p className={styles.lead}>
        We sent a code to <strong>{email}</strong>. Until you enter it, you log in with your present
        address.
      </p>
      <TextField
        name="code"
        label="Verification Code"
        inputMode="numeric"
        autoComplete="one-time-code"
        dir="ltr"
      />
      <div className={styles.buttons}>
        <Button variant="secondary" busy={resending.isLoading} onClick={() => void resend()}>
          Send a New Code
        </Button>
        <SubmitButton>Verify Code</SubmitButton>
      </div>
    </Form>
  );
}
