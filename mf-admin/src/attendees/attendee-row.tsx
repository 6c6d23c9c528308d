import { Badge, useClub, type Attendee } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { nameStudy } from '@foyer-club/shared/internal/rules';
import { formatDateTime, formatPrice, formatTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './attendee-row.module.css';

function State({ person }: { person: Attendee }): ReactNode {
  const { timeZone } = useClub();
  const { ticket, arrival, position } = person;
  if (!ticket)
    return (
      <Badge tone="warning">{t('Number {position} in line', { position: position ?? '' })}</Badge>
    );
  const price = formatPrice(ticket.price, ticket.currency);
  return (
    <>
      {arrival ? (
        <time dateTime={arrival.at} title={formatDateTime(arrival.at, timeZone)}>
          <Badge tone="success">
            {t('Arrived {time}', { time: formatTime(arrival.at, timeZone) })}
          </Badge>
        </time>
      ) : (
        <Badge>{t('Not arrived')}</Badge>
      )}
      {ticket.price > 0 && (
        <span>{arrival ? t('{price} paid', { price }) : t('{price} to pay', { price })}</span>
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
  const club = useClub();
  const { timeZone } = useClub();
  // With no account, nothing else tells two of one name apart.
  const added =
    !person.email &&
    person.ticket &&
    t('Added {date}', { date: formatDateTime(person.ticket.createdAt, timeZone) });

  return (
    <li className={styles.row}>
      <div className={styles.person}>
        <h2>
          <bdi>{person.name}</bdi> {person.walkIn && <Badge>{t('Walk-in')}</Badge>}
        </h2>
        <Facts facts={[person.email, person.phoneNumber, added || undefined]} />
        <Facts facts={[nameStudy(club, person.college), nameStudy(club, person.major)]} />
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
