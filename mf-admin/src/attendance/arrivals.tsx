import { useClub, type Attendance } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { groupArrivals } from './group-arrivals';
import { Section } from './section';

const TITLE = 'Arrivals over time';

export function Arrivals({ minutes }: { minutes: Attendance['arrivals'] }): ReactNode {
  const { timeZone } = useClub();
  if (minutes.length === 0) {
    return (
      <Section title={TITLE} note="Nobody has arrived yet. Check-ins appear here by themselves." />
    );
  }

  const { period, points } = groupArrivals(minutes, timeZone);
  const peak = points.reduce((most, point) => (point.value > most.value ? point : most));
  return (
    <Section
      title={TITLE}
      note={`Each bar is ${period}. A door that is offline appears once it reconnects.`}
    >
      <Chart
        kind="bar"
        summary={`The most arrivals were ${peak.value}, in the ${period} from ${peak.fullLabel ?? peak.label}.`}
        columns={['From', 'Arrivals']}
        points={points}
      />
    </Section>
  );
}
