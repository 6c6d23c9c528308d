import { ButtonLink, eventPlace, useClub, type Ticket } from '@foyer-club/shared';
import { LinkedText } from '@foyer-club/shared/internal';
import { directionOf } from '@foyer-club/shared/internal/rules';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import { Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { nextSessionOf } from '../sessions/next-session';
import styles from './ticket-details.module.css';

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p className={styles.fact}>
      <span className={styles.label}>{label}</span> <bdi>{children}</bdi>
    </p>
  );
}

/** What a ticket is for, and whose it is. */
export function TicketDetails({ ticket, now }: { ticket: Ticket; now: number }): ReactNode {
  const { timeZone } = useClub();
  const { title, meetingLink } = ticket.eventData;
  const next = nextSessionOf(ticket, now);
  return (
    <>
      <h2 className={styles.title}>
        <span className={styles.label}>{t('Event:')}</span>{' '}
        <bdi dir={directionOf(title)}>{title}</bdi>
      </h2>
      {ticket.ticketType && <Fact label={t('Type:')}>{ticket.ticketType.name}</Fact>}
      {next && <Fact label={t('Next:')}>{next.name}</Fact>}
      <Fact label={t('Date:')}>{formatEventTime(next ?? ticket.eventData, timeZone)}</Fact>
      <Fact label={t('Location:')}>
        <LinkedText text={eventPlace(ticket.eventData)} />
      </Fact>
      <Fact label={t('Name:')}>{ticket.holderName}</Fact>
      {meetingLink && (
        <ButtonLink
          to={meetingLink}
          target="_blank"
          rel="noreferrer"
          size="sm"
          className={styles.join}
        >
          <Video aria-hidden />
          {t('JOIN MEETING NOW')}
        </ButtonLink>
      )}
    </>
  );
}
