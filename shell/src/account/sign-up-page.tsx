import { Sentence, toast } from '@foyer-club/shared';
import { normaliseEmail } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useShellSignUpMutation, type SignUpDetails } from './account-api';
// Before the styles, which follow the form's on the other account pages.
import { SignUpForm } from './sign-up-form';
import styles from './account-form.module.css';
import { AccountLayout } from './account-layout';
import { useAccountPath } from './use-account-path';
import { useRememberedEmail } from './use-remembered-email';
import { VerifyCodeForm } from './verify-code-form';

/** The second step is a history entry, since a phone may reload the tab while its owner reads the mail. */
export default function SignUpPage(): ReactNode {
  const [signUp] = useShellSignUpMutation();
  const [sentDetails, setSentDetails] = useState<SignUpDetails>();
  const pendingEmail = useRememberedEmail();
  const accountPath = useAccountPath();
  const navigate = useNavigate();
  const title = t('Create Your Account here');

  const sendDetails = async (details: SignUpDetails): Promise<void> => {
    const email = normaliseEmail(details.email);
    await signUp({ ...details, email }).unwrap();
    setSentDetails(details);
    toast.success(t('Verification code sent to your email.'));
    await navigate(accountPath('/signUp'), { state: { email } });
  };

  if (pendingEmail) {
    return (
      <AccountLayout
        title={title}
        lead={
          <Sentence
            text={t(
              'Step 2 of 2. We sent a code to <email/>. If that address already has an account, we sent a way to log in instead.',
            )}
            parts={{
              email: (
                <span dir="ltr" className={styles.address}>
                  {pendingEmail}
                </span>
              ),
            }}
          />
        }
        footer={
          <Sentence
            text={t('Wrong address? <link>Change your details</link>')}
            parts={{ link: <Link to={accountPath('/signUp')} /> }}
          />
        }
      >
        <VerifyCodeForm email={pendingEmail} />
      </AccountLayout>
    );
  }
  return (
    <AccountLayout
      title={title}
      lead={t('Step 1 of 2. Tell us who you are.')}
      footer={
        <Sentence
          text={t('Already have an account? <link>Log In</link>')}
          parts={{ link: <Link to={accountPath('/logIn')} /> }}
        />
      }
    >
      <SignUpForm initialDetails={sentDetails} onSubmit={sendDetails} />
    </AccountLayout>
  );
}
