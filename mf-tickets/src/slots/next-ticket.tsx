import { Link, useClub } from '@foyer-club/shared';
import { serverNow, useUser } from '@foyer-club/shared/internal';
import { directionOf } from '@foyer-club/shared/internal/rules';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSaveTickets } from '../saved/use-save-tickets';
import { nextSessionOf } from '../sessions/next-session';
import { useTicketsListQuery } from '../tickets/tickets-api';
import styles from './next-ticket.module.css';

/** On the landing page, the unused ticket whose event or next session comes first. */
export default function NextTicket(): ReactNode {
  const { id: userId } = useUser();
  const { timeZone } = useClub();
  const [now] = useState(serverNow);
  const { currentData: tickets } = useTicketsListQuery({ userId, status: 'unused', page: 1 });
  useSaveTickets();

  // The list's order does not skip a session to which its ticket was admitted already.
  const [event] = (tickets ?? [])
    .filter(({ status }) => status === 'unused')
    .map((ticket) => {
      const { title, date, endDate } = ticket.eventData;
      return { title, date, endDate, ...nextSessionOf(ticket, now) };
    })
    .filter(({ endDate }) => Date.parse(endDate) > now)
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  if (!event) return null;
  return (
    <Link to="/myTickets" className={styles.card}>
      <span className={styles.text}>
        <span className={styles.label}>{t('Your next ticket')}</span>{' '}
        <bdi dir={directionOf(event.title)} className={styles.title}>
          {event.title}
        </bdi>{' '}
        <time dateTime={event.date}>{formatEventTime(event, timeZone)}</time>
      </span>{' '}
      <span className={styles.show}>
        <QrCode aria-hidden />
        {t('Show Ticket')}
      </span>
    </Link>
  );
}
