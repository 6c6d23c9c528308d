import type { ReactNode } from 'react';
import { readFailure } from '../../api/failure';
import { toast } from '../../platform/toast';
import { useWords } from '../../platform/words';
import { LIMITS } from '../../rules';
import { ACCOUNT_MESSAGES } from '../../rules/internal';
import { useRefreshSession } from '../../session/use-session';
import { Button, Sentence } from '../../ui';
import { yup } from '../field-rules';
import { Form } from '../form';
import { SubmitButton } from '../submit-button';
import { TextField } from '../text-field';
import {
  useUpdateProfileMutation,
  useVerifyEmailMutation,
  useWithdrawEmailMutation,
} from './profile-api';
import styles from './profile.module.css';

const isCode = (typed?: string): boolean =>
  !typed || typed.match(/\p{Nd}/gu)?.length === LIMITS.verificationCodeLength;

const schema = yup.object({
  code: yup
    .string()
    .required(ACCOUNT_MESSAGES.required)
    .test('code', ACCOUNT_MESSAGES.codeLength, isCode),
});

interface VerifyEmailFormProps {
  id: string;
  email: string;
  /** The code has just been asked for, so its box takes the focus and comes into view. */
  isNew: boolean;
}

/** Takes the code that was mailed to the account's pending `email`. */
export function VerifyEmailForm({ id, email, isNew }: VerifyEmailFormProps): ReactNode {
  const { t } = useWords();
  const [verifyEmail] = useVerifyEmailMutation();
  const [updateProfile, resending] = useUpdateProfileMutation();
  const [withdrawEmail, withdrawing] = useWithdrawEmailMutation();
  const refreshSession = useRefreshSession();

  async function verify({ code }: { code: string }): Promise<void> {
    toast.success((await verifyEmail({ id, code }).unwrap()).message);
    await refreshSession();
  }

  async function resend(): Promise<void> {
    const { error } = await updateProfile({ id, email });
    if (error) toast.error(readFailure(error, t('An error occurred')).message);
    else toast.success(t('Verification code sent to your email.'));
  }

  async function withdraw(): Promise<void> {
    const { data, error } = await withdrawEmail(id);
    if (data) toast.success(data.message);
    else toast.error(readFailure(error, t('An error occurred')).message);
  }

  return (
    <Form
      initialValues={{ code: '' }}
      schema={schema}
      onSubmit={verify}
      failureMessage={t('Verification failed. Please try again.')}
    >
      <p className={styles.lead}>
        <Sentence
          text={t(
            'We sent a code to <email/>. Until you enter it, you log in with your present address.',
          )}
          parts={{ email: <strong dir="ltr">{email}</strong> }}
        />
      </p>
      <TextField
        name="code"
        label={t('Verification Code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus={isNew}
      />
      <div className={styles.buttons}>
        <Button variant="ghost" busy={withdrawing.isLoading} onClick={() => void withdraw()}>
          {t('Keep My Address')}
        </Button>
        <Button variant="secondary" busy={resending.isLoading} onClick={() => void resend()}>
          {t('Send a New Code')}
        </Button>
        <SubmitButton>{t('Verify Code')}</SubmitButton>
      </div>
    </Form>
  );
}
