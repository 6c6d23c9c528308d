import { useClub, type Attendance } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { groupArrivals } from './group-arrivals';
import { Section } from './section';

export function Arrivals({ minutes }: { minutes: Attendance['arrivals'] }): ReactNode {
  const { timeZone } = useClub();
  if (minutes.length === 0) {
    return (
      <Section
        title={t('Arrivals over time')}
        note={t('Nobody has arrived yet. Check-ins appear here by themselves.')}
      />
    );
  }

  const { period, points } = groupArrivals(minutes, timeZone);
  const peak = points.reduce((most, point) => (point.value > most.value ? point : most));
  return (
    <Section
      title={t('Arrivals over time')}
      note={t('Each bar is {period}. A door that is offline appears once it reconnects.', {
        period,
      })}
    >
      <Chart
        kind="bar"
        summary={t('The most arrivals were {most}, in the {period} from {start}.', {
          most: peak.value,
          period,
          start: peak.fullLabel ?? peak.label,
        })}
        columns={[t('From'), t('Arrivals')]}
        points={points}
      />
    </Section>
  );
}
