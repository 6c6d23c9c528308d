import { Badge, Sentence, type Attendance, type DoorConflict } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Moment } from '../modules/moment';
import styles from './conflicts.module.css';
import { Section } from './section';

const causes = (): Record<DoorConflict['kind'], string> => ({
  repeated: t('Let in more than once'),
  cancelled: t('Let in on a cancelled ticket'),
  wrongEvent: t('Let in on another event’s ticket'),
  unknown: t('Let in on a code that is no ticket'),
});

export function Conflicts({
  conflicts,
  sessions,
}: Pick<Attendance, 'conflicts' | 'sessions'>): ReactNode {
  if (conflicts.length === 0) {
    return (
      <Section
        title={t('Conflicts')}
        note={t('None. Nobody was let in twice or without a valid ticket.')}
      />
    );
  }
  return (
    <Section
      title={t('Conflicts ({total})', { total: conflicts.length })}
      note={t(
        'Offline doors cannot see each other. The earliest scan counts, and any money taken for the others is not in the total.',
      )}
    >
      <ul className={styles.conflicts}>
        {conflicts.map(({ id, kind, sessionId, holderName = t('Unknown ticket'), admissions }) => (
          <li key={id}>
            <h3>
              <bdi>{holderName}</bdi>
            </h3>
            <p className={styles.detail}>
              {[causes()[kind], sessions?.find((session) => session.id === sessionId)?.name]
                .filter(Boolean)
                .join(' · ')}
            </p>
            {admissions.map(({ scanId, at, by = t('Deleted user'), counted }) => (
              <p key={scanId} className={styles.admission}>
                <span>
                  <Sentence text={t('By <name/>')} parts={{ name: by }} />{' '}
                  <span className={styles.detail}>
                    <Moment at={at} />
                  </span>
                </span>{' '}
                <Badge tone={counted ? 'success' : 'warning'}>
                  {counted ? t('Counted') : t('Not counted')}
                </Badge>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
