import { ButtonLink, Skeleton, useSession } from '@foyer-club/shared';
import { useHydrated } from '@foyer-club/shared/internal';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { isAllowed, t, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import { ScanLine, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hero-section.module.css';

/** The next step for whoever is looking. */
export function HeroActions(): ReactNode {
  const { status, user } = useSession();
  const className = useHydrated() ? undefined : styles.forVisitors;

  if (status === 'restoring') return <Skeleton width="10rem" />;
  if (!user) {
    return (
      <>
        <ButtonLink to={SHELL_PATHS.signUp} size="lg" className={className}>
          {t('Sign Up')}
        </ButtonLink>
        <ButtonLink to={SHELL_PATHS.logIn} size="lg" variant="secondary" className={className}>
          {t('Log In')}
        </ButtonLink>
      </>
    );
  }
  return isAllowed(TICKET_HOLDER_ROLES, user.role) ? (
    <ButtonLink to="/myTickets" size="lg">
      <Ticket aria-hidden />
      {t('My Tickets')}
    </ButtonLink>
  ) : (
    <ButtonLink to="/qrScanner" size="lg">
      <ScanLine aria-hidden />
      {t('QR Scanner')}
    </ButtonLink>
  );
}
