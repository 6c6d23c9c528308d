import { useClub, type Insights } from '@foyer-club/shared';
import { formatEventTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../attendance/section';
import { BarList } from '../charts/bar-list';

const count = (value: number): string => value.toLocaleString('en-US');

export function TurnoutChart({ turnout }: Pick<Insights, 'turnout'>): ReactNode {
  const { timeZone } = useClub();
  const title = 'Turnout per event';
  if (turnout.length === 0) {
    return <Section title={title} note="In-person events appear here once their doors open." />;
  }
  const bars = turnout.map(({ title: label, date, endDate, arrived, expected }) => ({
    label,
    detail: formatEventTime({ date, endDate }, timeZone, 'short'),
    figure: `${count(arrived)} of ${count(expected)} · ${Math.floor((100 * arrived) / expected)}%`,
    share: arrived / expected,
  }));
  return (
    <Section title={title} note="How many ticket holders came to the latest in-person events.">
      <BarList bars={bars} />
    </Section>
  );
}

export function CollegesChart({ colleges }: Pick<Insights, 'colleges'>): ReactNode {
  const title = 'Attendance by college';
  if (colleges.length === 0) return <Section title={title} note="Nobody has checked in yet." />;
  const total = colleges.reduce((sum, { arrived }) => sum + arrived, 0);
  const bars = colleges.map(({ college = 'No college given', arrived }) => ({
    label: college,
    figure: count(arrived),
    share: arrived / total,
  }));
  return (
    <Section title={title} note="Check-ins at all events.">
      <BarList bars={bars} />
    </Section>
  );
}
