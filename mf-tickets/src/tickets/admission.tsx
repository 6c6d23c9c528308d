import { ButtonLink, Slot, useSession, type Ticket } from '@foyer-club/shared';
import { useFills } from '@foyer-club/shared/internal';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './admission.module.css';

// Not back to the mailed link, whose token must stay out of addresses that proxies log.
const LOG_IN = `${SHELL_PATHS.logIn}?next=${encodeURIComponent('/myTickets?filter=all')}`;

/** Whether the door is done with the code, at least until another session. */
function isInside({ status, eventData }: Ticket, now: number): boolean {
  const isOn = eventData.sessions?.some((one) => one.admitted && Date.parse(one.endDate) > now);
  return status === 'used' || isOn === true;
}

interface AdmissionProps {
  ticket: Ticket;
  now: number;
  /** The ticket's QR code. */
  children: ReactNode;
}

/** The code, and what modules open for its holder once it was scanned. That then takes the code's place. */
export function Admission({ ticket, now, children }: AdmissionProps): ReactNode {
  const hasFills = useFills('ticket-admitted', { ticket }).length > 0;
  const { status } = useSession();
  // A guest has no account to take part with.
  const offersLogIn = status === 'signedOut' && !!ticket.eventData.modules && !ticket.isGuest;
  if (!ticket.usedAt || !(hasFills || offersLogIn)) return children;

  const opened = (
    <section aria-label={t('Take part')} className={styles.opened}>
      <h3 className={styles.welcome}>
        <CircleCheck aria-hidden />
        {t('You are checked in')}
      </h3>
      {offersLogIn && <ButtonLink to={LOG_IN}>{t('Log in to take part')}</ButtonLink>}
      <Slot name="ticket-admitted" props={{ ticket }} eager />
    </section>
  );
  return isInside(ticket, now) ? (
    <>
      {opened}
      <details className={styles.folded}>
        <summary>{t('Show the QR code')}</summary>
        {children}
      </details>
    </>
  ) : (
    <>
      {children}
      {opened}
    </>
  );
}
