import { ButtonLink, eventPlace, useClub, type Ticket } from '@foyer-club/shared';
import { formatDateTime } from '@foyer-club/shared/rules';
import { Video } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './ticket-details.module.css';

function Fact({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <p className={styles.fact}>
      <span className={styles.label}>{label}</span> <bdi>{children}</bdi>
    </p>
  );
}

/** What a ticket is for, and whose it is. */
export function TicketDetails({ ticket }: { ticket: Ticket }): ReactNode {
  const { timeZone } = useClub();
  const { title, date, meetingLink } = ticket.eventData;
  return (
    <>
      <h2 className={styles.title}>
        <span className={styles.label}>Event:</span> <bdi>{title}</bdi>
      </h2>
      <Fact label="Date:">{formatDateTime(date, timeZone)}</Fact>
      <Fact label="Location:">{eventPlace(ticket.eventData)}</Fact>
      <Fact label="Name:">{ticket.holderName}</Fact>
      {meetingLink && (
        <ButtonLink
          to={meetingLink}
          target="_blank"
          rel="noreferrer"
          size="sm"
          className={styles.join}
        >
          <Video aria-hidden />
          JOIN MEETING NOW
        </ButtonLink>
      )}
    </>
  );
}
