import type { Insights } from '@foyer-club/shared';
import { formatDate } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../attendance/section';
import { Chart } from '../charts/chart';

const TITLE = 'Registrations over time';

export function RegistrationsChart({ registrations }: Pick<Insights, 'registrations'>): ReactNode {
  const period = `the last ${registrations.length} days`;
  const total = registrations.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return <Section title={TITLE} note={`Nobody has registered in ${period}.`} />;

  // Each day is the club's already, so no zone may move it.
  const points = registrations.map(({ day, count }) => ({
    label: formatDate(day, 'UTC', 'short').replace(/,.*/, ''),
    fullLabel: formatDate(day, 'UTC'),
    value: count,
  }));
  const peak = points.reduce((most, point) => (point.value > most.value ? point : most));
  return (
    <Section title={TITLE} note={`${total.toLocaleString('en-US')} in ${period}.`}>
      <Chart
        kind="bar"
        summary={`The most registrations were ${peak.value}, on ${peak.fullLabel}.`}
        columns={['Day', 'Registrations']}
        points={points}
      />
    </Section>
  );
}
