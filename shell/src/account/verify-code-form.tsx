import { Button, readFailure, toast } from '@foyer-club/shared';
import { Form, SubmitButton, TextField, yup } from '@foyer-club/shared/forms';
import { useVerifyCodeMutation } from '@foyer-club/shared/forms-host';
import { ACCOUNT_MESSAGES, toAsciiDigits } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useShellResendCodeMutation } from './account-api';
import styles from './account-form.module.css';
import { useAccountPath } from './use-account-path';

const EVENT_PAGE = /^\/(eventDetails\b|events\/)/i;
const CODE = new RegExp(`^\\d{${LIMITS.verificationCodeLength}}$`);

/** A code may be typed in any script's digits, or pasted with spaces. */
function tidyCode(typed: string): string {
  return toAsciiDigits(typed).replace(/[\s\p{Cf}]/gu, '');
}

const schema = yup.object({
  verificationCode: yup
    .string()
    .transform(tidyCode)
    .required(ACCOUNT_MESSAGES.required)
    .matches(CODE, { message: ACCOUNT_MESSAGES.codeLength, excludeEmptyString: true }),
});

export function VerifyCodeForm({ email }: { email: string }): ReactNode {
  const [verifyCode] = useVerifyCodeMutation();
  const [resendCode, { isLoading: resending }] = useShellResendCodeMutation();
  const accountPath = useAccountPath();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const isForEvent = EVENT_PAGE.test(query.get('next') ?? '');

  const verify = async ({ verificationCode }: { verificationCode: string }): Promise<void> => {
    const typed = { email, code: tidyCode(verificationCode), ...(isForEvent && { logIn: true }) };
    const { session } = await verifyCode(typed).unwrap();
    if (isForEvent)
      toast.info(
        t('Your account is ready, but you have no seat yet. Register for the event to take one.'),
      );
    else toast.success(t('Verification successful. You are now registered!'));
    // The guard around this page leads on whoever is signed in.
    if (session) return;
    await navigate(accountPath('/logIn'), { replace: true, state: { email } });
  };

  const resend = async (): Promise<void> => {
    const { error } = await resendCode({ email });
    if (error)
      toast.error(readFailure(error, t('Could not send the code. Please try again.')).message);
    else toast.success(t('We sent you a new code.'));
  };

  return (
    <Form
      initialValues={{ verificationCode: '' }}
      schema={schema}
      onSubmit={verify}
      failureMessage={t('Verification failed. Please try again.')}
    >
      <TextField
        name="verificationCode"
        label={t('Verification Code')}
        hint={t('Check Your Email')}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        className={styles.code}
      />
      <SubmitButton size="lg" busyLabel={t('Loading...')}>
        {t('Verify Code')}
      </SubmitButton>
      <Button
        variant="ghost"
        busy={resending}
        onClick={() => void resend()}
        className={styles.resend}
      >
        {t('Send the code again')}
      </Button>
    </Form>
  );
}
