import { Badge, useClub, type Attendee } from '@foyer-club/shared';
import { nameStudy } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './attendee-row.module.css';

type Person = Pick<
  Attendee,
  'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'ticketType' | 'guests'
>;

interface PersonDetailsProps {
  person: Person;
  /** How they come to be here, if not by registering. */
  origin?: string;
  note?: string;
}

export function PersonDetails({ person, origin, note }: PersonDetailsProps): ReactNode {
  const club = useClub();
  const { name, email, phoneNumber, college, major, ticketType, guests = [] } = person;
  const facts = [
    email,
    phoneNumber,
    nameStudy(club, college),
    nameStudy(club, major),
    guests.length > 0 && t('Guests: {names}', { names: guests.join(' · ') }),
    note,
  ];
  return (
    <div className={styles.person}>
      <h2>
        <bdi>{name}</bdi>{' '}
        {ticketType && (
          <Badge tone="accent">
            <bdi>{ticketType}</bdi>
          </Badge>
        )}{' '}
        {origin && <Badge>{origin}</Badge>}
      </h2>
      <p className={styles.facts}>
        {facts.filter(Boolean).map((fact, index) => (
          <bdi key={index}>{fact}</bdi>
        ))}
      </p>
    </div>
  );
}
