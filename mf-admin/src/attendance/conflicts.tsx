import { Badge, type Attendance, type DoorConflict } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { Moment } from '../modules/moment';
import styles from './conflicts.module.css';
import { Section } from './section';

const CAUSES: Record<DoorConflict['kind'], string> = {
  repeated: 'Let in more than once',
  cancelled: 'Let in on a cancelled ticket',
  wrongEvent: 'Let in on another event’s ticket',
  unknown: 'Let in on a code that is no ticket',
};

export function Conflicts({ conflicts }: Pick<Attendance, 'conflicts'>): ReactNode {
  if (conflicts.length === 0) {
    return (
      <Section title="Conflicts" note="None. Nobody was let in twice or without a valid ticket." />
    );
  }
  return (
    <Section
      title={`Conflicts (${conflicts.length})`}
      note="Offline doors cannot see each other. The earliest scan counts, and any money taken for the others is not in the total."
    >
      <ul className={styles.conflicts}>
        {conflicts.map(({ id, kind, holderName = 'Unknown ticket', admissions }) => (
          <li key={id}>
            <h3>
              <bdi>{holderName}</bdi>
            </h3>
            <p className={styles.detail}>{CAUSES[kind]}</p>
            {admissions.map(({ scanId, at, by = 'Deleted user', counted }) => (
              <p key={scanId} className={styles.admission}>
                <span>
                  By <bdi>{by}</bdi>{' '}
                  <span className={styles.detail}>
                    <Moment at={at} />
                  </span>
                </span>{' '}
                <Badge tone={counted ? 'success' : 'warning'}>
                  {counted ? 'Counted' : 'Not counted'}
                </Badge>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
