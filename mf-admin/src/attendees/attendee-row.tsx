import { Badge, useClub, type Attendee, type ClubEvent } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime, formatPrice, formatTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Answers } from './answers';
import { arrivalAt } from './arrival';
import styles from './attendee-row.module.css';
import { PersonDetails } from './person-details';
import { nameSession } from './shapes';

interface RowProps {
  event: ClubEvent;
  person: Attendee;
  sessionId?: string;
}

function SessionsAttended({ event, person }: RowProps): ReactNode {
  const { timeZone } = useClub();
  const attended = event.sessions.filter(({ id }) => arrivalAt(person, id));
  const names = attended.map((session) => nameSession(session, timeZone)).join(' · ');
  return (
    <span title={names}>
      {t('Sessions: {attended} of {all}', {
        attended: attended.length,
        all: event.sessions.length,
      })}
      <span className="visually-hidden"> {names}</span>
    </span>
  );
}

function State({ event, person, sessionId }: RowProps): ReactNode {
  const { timeZone } = useClub();
  const { ticket, position = '' } = person;
  if (!ticket) return <Badge tone="warning">{t('Number {position} in line', { position })}</Badge>;
  const arrival = arrivalAt(person, sessionId);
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
      {event.sessions.length > 0 && <SessionsAttended event={event} person={person} />}
      {ticket.price > 0 && (
        <span>
          {person.arrival ? t('{price} paid', { price }) : t('{price} to pay', { price })}
        </span>
      )}
    </>
  );
}

function originOf({ walkIn, added }: Attendee): string | undefined {
  if (walkIn) return t('Walk-in');
  return added && t('From a list');
}

function noteOn({ guestOf, email, ticket }: Attendee, timeZone: string): string | undefined {
  if (guestOf) return t('Guest of {name}', { name: guestOf });
  // With no account, nothing else tells two of one name apart.
  if (email || !ticket) return undefined;
  return t('Added {date}', { date: formatDateTime(ticket.createdAt, timeZone) });
}

export function AttendeeRow({ children, ...row }: RowProps & { children: ReactNode }): ReactNode {
  const { timeZone } = useClub();
  const { person } = row;
  return (
    <li className={styles.row}>
      <PersonDetails person={person} origin={originOf(person)} note={noteOn(person, timeZone)} />
      <Answers answers={person.answers} />
      <div className={styles.state}>
        <State {...row} />
      </div>
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {children}
      </div>
    </li>
  );
}
