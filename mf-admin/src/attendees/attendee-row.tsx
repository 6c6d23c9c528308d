import { Badge, useClub, type Attendee } from '@foyer-club/shared';
import { formatDateTime, formatPrice, formatTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { AttendeeActions } from './attendee-actions';
import styles from './attendee-row.module.css';

function State({ person }: { person: Attendee }): ReactNode {
  const { timeZone } = useClub();
  const { ticket, arrival, position } = person;
  if (!ticket) return <Badge tone="warning">Number {position} in line</Badge>;
  return (
    <>
      {arrival ? (
        <time dateTime={arrival.at} title={formatDateTime(arrival.at, timeZone)}>
          <Badge tone="success">Arrived {formatTime(arrival.at, timeZone)}</Badge>
        </time>
      ) : (
        <Badge>Not arrived</Badge>
      )}
      {ticket.price > 0 && (
        <span>
          {formatPrice(ticket.price, ticket.currency)} {arrival ? 'paid' : 'to pay'}
        </span>
      )}
    </>
  );
}

function Facts({ facts }: { facts: (string | undefined)[] }): ReactNode {
  return (
    <p className={styles.facts}>
      {facts.filter(Boolean).map((fact, index) => (
        <bdi key={index}>{fact}</bdi>
      ))}
    </p>
  );
}

export function AttendeeRow({ eventId, person }: { eventId: string; person: Attendee }): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.person}>
        <h2>
          <bdi>{person.name}</bdi> {person.walkIn && <Badge>Walk-in</Badge>}
        </h2>
        <Facts facts={[person.email, person.phoneNumber]} />
        <Facts facts={[person.college, person.major]} />
      </div>
      <dl className={styles.answers}>
        {person.answers.map(({ label, answer }, index) => (
          <div key={index}>
            <dt>
              <bdi>{label}</bdi>
            </dt>
            <dd>
              <bdi>{answer}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.state}>
        <State person={person} />
      </div>
      {person.ticket && (
        <div className={styles.actions}>
          <AttendeeActions eventId={eventId} person={person} />
        </div>
      )}
    </li>
  );
}
