import { useClub, type Attendance } from '@foyer-club/shared';
import { formatDateTime, formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureTable } from '../charts/figure-table';
import { formatShare } from '../charts/figures';
import { Section } from './section';

export type CountedSession = NonNullable<Attendance['sessions']>[number];

export interface SessionsProps {
  sessions: CountedSession[];
  expected: number;
}

export const nameSession = ({ name, cancelled }: CountedSession): string =>
  cancelled ? t('{name} (cancelled)', { name }) : name;

export function SessionFigures({ sessions, expected }: SessionsProps): ReactNode {
  const { timeZone } = useClub();
  return (
    <Section title={t('Sessions')} note={t('A ticket is admitted once to each session.')}>
      <FigureTable
        label={t('Sessions')}
        columns={[t('Session'), t('Arrived'), t('Of tickets')]}
        rows={sessions.map((session) => [
          <>
            <bdi>{nameSession(session)}</bdi>{' '}
            <time dateTime={session.date}>{formatDateTime(session.date, timeZone)}</time>
          </>,
          formatNumber(session.arrived),
          formatShare(session.arrived, Math.max(expected, 1)),
        ])}
      />
    </Section>
  );
}
