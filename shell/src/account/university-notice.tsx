import { Notice, useClub } from '@foyer-club/shared';
import type { UniversityOutcome } from '@foyer-club/shared/internal/rules';
import { formatList, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import styles from './account-form.module.css';

const WORDS: Record<UniversityOutcome, (domains: string[]) => string> = {
  cancelled: () =>
    t('The university sign-in was cancelled or declined. Try again, or log in another way.'),
  invalid: () =>
    t(
      'That university sign-in has expired, was already used, or began in another browser. Try again, or log in another way.',
    ),
  unavailable: () =>
    t('University sign-in is not available right now. Log in with a code or a password.'),
  admin: () => t('An admin cannot use university sign-in. Log in with your password.'),
  domain: (domains) =>
    t('This club does not take that account’s address. Use one at {domains}.', {
      domains: formatList(domains, 'or'),
    }),
  noAddress: () =>
    t('Your university did not share your email address. Log in with a code or a password.'),
  confirm: () =>
    t('One more step, just this once: confirm your university address with a mailed code.'),
};

const isOutcome = (name: string): name is UniversityOutcome => Object.hasOwn(WORDS, name);

/** Says why a university sign-in has led here. */
export function UniversityNotice(): ReactNode {
  const { allowedEmailDomains } = useClub();
  const [query] = useSearchParams();
  const outcome = query.get('university') ?? '';
  if (!isOutcome(outcome)) return null;
  return (
    <Notice tone={outcome === 'confirm' ? 'accent' : 'danger'} className={styles.sent}>
      {WORDS[outcome](allowedEmailDomains)}
    </Notice>
  );
}
