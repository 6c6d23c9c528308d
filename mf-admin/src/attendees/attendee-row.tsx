import { Badge, useClub, type Attendee } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime, formatPrice, formatTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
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

export function AttendeeRow({
  person,
  children,
}: {
  person: Attendee;
  children: ReactNode;
}): ReactNode {
  const { timeZone } = useClub();
  // With no account, nothing else tells two of one name apart.
  const added =
    !person.email && person.ticket && `Added ${formatDateTime(person.ticket.createdAt, timeZone)}`;

  return (
    <li className={styles.row}>
      <div className={styles.person}>
        <h2>
          <bdi>{person.name}</bdi> {person.walkIn && <Badge>Walk-in</Badge>}
        </h2>
        <Facts facts={[person.email, person.phoneNumber, added || undefined]} />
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
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {children}
      </div>
    </li>
  );
}
