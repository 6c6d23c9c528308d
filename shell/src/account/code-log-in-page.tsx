import { Sentence, useClub } from '@foyer-club/shared';
import { CodeLogIn } from '@foyer-club/shared/forms-host';
import { sameSitePath } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
// Before the layout, so that their styles come in the order of the other account pages.
import { UniversityNotice } from './university-notice';
import { AccountLayout } from './account-layout';
import { useRememberedEmail } from './use-remembered-email';

/** The guard around it leads on to the wanted page. */
export default function CodeLogInPage(): ReactNode {
  const { name } = useClub();
  const [query] = useSearchParams();
  // A university sign-in leaves the address that it needs proved in the fragment.
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const email = useRememberedEmail() ?? fragment.get('email') ?? undefined;
  return (
    <AccountLayout
      title={t('Log in with a code')}
      lead={
        <Sentence text={t('New to <name/> or not, your address is enough.')} parts={{ name }} />
      }
    >
      <UniversityNotice />
      <CodeLogIn
        eventId={query.get('eventId') ?? undefined}
        next={sameSitePath(query.get('next'))}
        linkUniversity={query.get('university') === 'confirm' || undefined}
        email={email}
      />
    </AccountLayout>
  );
}
