import { ButtonLink, Card, EventCover, eventPlace, useClub } from '@foyer-club/shared';
import { LinkedText, serverNow, useUser } from '@foyer-club/shared/internal';
import { directionOf } from '@foyer-club/shared/internal/rules';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RememberTickets } from '../saved/remember-tickets';
import { useSaveTickets } from '../saved/use-save-tickets';
import { useTicketsListQuery } from '../tickets/tickets-api';
import styles from './next-ticket.module.css';

/** On the landing page, the unused ticket whose event comes first. */
export default function NextTicket(): ReactNode {
  const { id: userId } = useUser();
  const { timeZone } = useClub();
  const [now] = useState(serverNow);
  const { currentData: tickets } = useTicketsListQuery({ userId, status: 'unused', page: 1 });
  useSaveTickets();

  // The list starts with the soonest event that is not over.
  const event = tickets?.[0]?.eventData;
  if (!event || Date.parse(event.endDate) <= now) return null;
  return (
    <section aria-labelledby="next-ticket-title" className={styles.section}>
      <Card className={styles.card}>
        <EventCover coverImage={event.coverImage} sizes="10rem" className={styles.cover} />
        <div className={styles.text}>
          <h2 id="next-ticket-title">{t('Your next ticket')}</h2>
          <p className={styles.title}>
            <bdi dir={directionOf(event.title)}>{event.title}</bdi>
          </p>
          <p className={styles.facts}>
            <time dateTime={event.date}>{formatEventTime(event, timeZone)}</time> ·{' '}
            <bdi>
              <LinkedText text={eventPlace(event)} />
            </bdi>
          </p>
        </div>
        <ButtonLink to="/myTickets" className={styles.show}>
          <QrCode aria-hidden />
          {t('Show Ticket')}
        </ButtonLink>
      </Card>
      <RememberTickets className={styles.remember} />
    </section>
  );
}
