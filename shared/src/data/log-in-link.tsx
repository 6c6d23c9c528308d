import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useWords } from '../platform/words';
import { SHELL_PATHS } from '../rules/internal';
import { ButtonLink } from '../ui/button';

/** Leads to logging in, and back to this page. */
export function LogInLink(): ReactNode {
  const { t } = useWords();
  const { pathname, search } = useLocation();
  return (
    <ButtonLink to={`${SHELL_PATHS.logIn}?${new URLSearchParams({ next: pathname + search })}`}>
      {t('Log in to continue')}
    </ButtonLink>
  );
}
