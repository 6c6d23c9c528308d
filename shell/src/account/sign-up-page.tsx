import { toast } from '@foyer-club/shared';
import { normaliseEmail } from '@foyer-club/shared/internal/rules';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useShellSignUpMutation, type SignUpDetails } from './account-api';
import styles from './account-form.module.css';
import { AccountLayout } from './account-layout';
import { SignUpForm } from './sign-up-form';
import { useAccountPath } from './use-account-path';
import { useRememberedEmail } from './use-remembered-email';
import { VerifyCodeForm } from './verify-code-form';

const TITLE = 'Create Your Account here';

/** The second step is a history entry, since a phone may reload the tab while its owner reads the mail. */
export default function SignUpPage(): ReactNode {
  const [signUp] = useShellSignUpMutation();
  const [sentDetails, setSentDetails] = useState<SignUpDetails>();
  const pendingEmail = useRememberedEmail();
  const accountPath = useAccountPath();
  const navigate = useNavigate();

  const sendDetails = async (details: SignUpDetails): Promise<void> => {
    const email = normaliseEmail(details.email);
    await signUp({ ...details, email }).unwrap();
    setSentDetails(details);
    toast.success('Verification code sent to your email.');
    await navigate(accountPath('/signUp'), { state: { email } });
  };

  if (pendingEmail) {
    return (
      <AccountLayout
        title={TITLE}
        lead={
          <>
            Step 2 of 2. We sent a code to <span className={styles.address}>{pendingEmail}</span>.
            If that address already has an account, we sent a way to log in instead.
          </>
        }
        footer={
          <>
            Wrong address? <Link to={accountPath('/signUp')}>Change your details</Link>
          </>
        }
      >
        <VerifyCodeForm email={pendingEmail} />
      </AccountLayout>
    );
  }
  return (
    <AccountLayout
      title={TITLE}
      lead="Step 1 of 2. Tell us who you are."
      footer={
        <>
          Already have an account? <Link to={accountPath('/logIn')}>Log In</Link>
        </>
      }
    >
      <SignUpForm initialDetails={sentDetails} onSubmit={sendDetails} />
    </AccountLayout>
  );
}
