import type { Insights } from '@foyer-club/shared';
import { formatDate, formatNumber, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../attendance/section';
import { Chart } from '../charts/chart';
import { formatDay } from '../charts/figures';

export function RegistrationsChart({ registrations }: Pick<Insights, 'registrations'>): ReactNode {
  const title = t('Registrations over time');
  const days = registrations.length;
  const total = registrations.reduce((sum, { count }) => sum + count, 0);
  if (total === 0)
    return (
      <Section
        title={title}
        note={plural(
          days,
          'Nobody has registered in the last day.',
          'Nobody has registered in the last {count} days.',
        )}
      />
    );

  // Each day is the club's already, so no zone may move it.
  const points = registrations.map(({ day, count }) => ({
    label: formatDay(day),
    fullLabel: formatDate(day, 'UTC'),
    value: count,
  }));
  const peak = points.reduce((most, point) => (point.value > most.value ? point : most));
  return (
    <Section
      title={title}
      note={plural(days, '{total} in the last day.', '{total} in the last {count} days.', {
        total: formatNumber(total),
      })}
    >
      <Chart
        kind="bar"
        summary={t('The most registrations were {most}, on {date}.', {
          most: peak.value,
          date: peak.fullLabel,
        })}
        columns={[t('Day'), t('Registrations')]}
        points={points}
      />
    </Section>
  );
}
