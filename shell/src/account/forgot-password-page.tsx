import { Notice, Sentence } from '@foyer-club/shared';
import { emailRule, Form, SubmitButton, yup } from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useShellForgotPasswordMutation } from './account-api';
import styles from './account-form.module.css';
import { AccountLayout } from './account-layout';
import { EmailField } from './email-field';
import { useAccountPath } from './use-account-path';

const schema = yup.object({ email: emailRule({ required: ACCOUNT_MESSAGES.emailRequired }) });

export default function ForgotPasswordPage(): ReactNode {
  const [sendLink, { isSuccess }] = useShellForgotPasswordMutation();
  const accountPath = useAccountPath();

  return (
    <AccountLayout
      title={t('Forgot Your Password?')}
      lead={t('Enter your account’s address, and we will mail you a link to choose a new one.')}
      footer={
        <Sentence
          text={t('Remembered it? <link>Log In</link>')}
          parts={{ link: <Link to={accountPath('/logIn')} /> }}
        />
      }
    >
      {isSuccess && (
        <Notice tone="success" role="alert" className={styles.sent}>
          {t('Password reset link sent. Please check your email.')}
        </Notice>
      )}
      <Form
        initialValues={{ email: '' }}
        schema={schema}
        onSubmit={({ email }) => sendLink({ email: normaliseEmail(email) }).unwrap()}
        failureMessage={t('Error sending reset email. Please try again.')}
      >
        <EmailField />
        <SubmitButton size="lg" busyLabel={t('Loading...')}>
          {t('Send Reset Link')}
        </SubmitButton>
      </Form>
    </AccountLayout>
  );
}
