import { Sentence, useClub } from '@foyer-club/shared';
import { CodeLogIn } from '@foyer-club/shared/forms-host';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { sameSitePath } from '../session/same-site-path';
import { AccountLayout } from './account-layout';
import { useRememberedEmail } from './use-remembered-email';

/** The guard around it leads on to the wanted page. */
export default function CodeLogInPage(): ReactNode {
  const { name } = useClub();
  const [query] = useSearchParams();
  return (
    <AccountLayout
      title={t('Log in with a code')}
      lead={
        <Sentence text={t('New to <name/> or not, your address is enough.')} parts={{ name }} />
      }
    >
      <CodeLogIn next={sameSitePath(query.get('next'))} email={useRememberedEmail()} />
    </AccountLayout>
  );
}
