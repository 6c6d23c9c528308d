import { readFailure, Sentence, toast, useClub } from '@foyer-club/shared';
import {
  CheckboxField,
  emailRule,
  Form,
  PasswordField,
  SubmitButton,
  yup,
} from '@foyer-club/shared/forms';
import { useLogInMutation } from '@foyer-club/shared/host';
import { UniversityLink } from '@foyer-club/shared/internal';
import { ACCOUNT_MESSAGES, normaliseEmail, sameSitePath } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import styles from './account-form.module.css';
import { AccountLayout } from './account-layout';
import { CodeLink } from './code-link';
import { EmailField } from './email-field';
import { UniversityNotice } from './university-notice';
import { useAccountPath } from './use-account-path';
import { useRememberedEmail } from './use-remembered-email';

const schema = yup.object({
  email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired }),
  password: yup
    .string()
    .required(ACCOUNT_MESSAGES.passwordRequired)
    .min(LIMITS.logInPasswordMinLength, ACCOUNT_MESSAGES.logInPasswordTooShort),
});

/** Signing in is all that it does: the guard around it then leads on to the wanted page. */
export default function LogInPage(): ReactNode {
  const { name } = useClub();
  const [logIn] = useLogInMutation();
  const accountPath = useAccountPath();
  const email = useRememberedEmail() ?? '';
  const [query] = useSearchParams();
  const navigate = useNavigate();

  async function submit(values: Parameters<typeof logIn>[0]): Promise<void> {
    const email = normaliseEmail(values.email);
    try {
      await logIn({ ...values, email }).unwrap();
    } catch (error) {
      const { code, message } = readFailure(error, '');
      if (code !== 'sign_up_waiting') throw error;
      toast.info(message);
      await navigate(accountPath('/signUp'), { state: { email } });
    }
  }

  return (
    <AccountLayout
      title={t('Sign into Your Account')}
      lead={
        <Sentence
          text={t('Welcome back to <name/>. Your events and tickets are waiting.')}
          parts={{ name }}
        />
      }
      footer={
        <Sentence
          text={t('New here? <link>Create Account</link>')}
          parts={{ link: <Link to={accountPath('/signUp')} /> }}
        />
      }
    >
      <UniversityNotice />
      <Form
        initialValues={{ email, password: '', rememberMe: false }}
        schema={schema}
        onSubmit={submit}
        failureMessage={t('Login failed. Please try again.')}
      >
        <EmailField />
        <PasswordField name="password" label={t('Password')} autoComplete="current-password" />
        <div className={styles.options}>
          <CheckboxField name="rememberMe" label={t('Remember me')} />
          <Link to={accountPath('/logIn/forgot-password')}>{t('Forgot Password?')}</Link>
        </div>
        <SubmitButton size="lg" busyLabel={t('Loading...')}>
          {t('Sign In')}
        </SubmitButton>
        <CodeLink />
        <UniversityLink
          next={sameSitePath(query.get('next'))}
          eventId={query.get('eventId') ?? undefined}
        />
      </Form>
    </AccountLayout>
  );
}
