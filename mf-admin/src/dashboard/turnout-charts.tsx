import { useClub, type Insights } from '@foyer-club/shared';
import { nameStudy } from '@foyer-club/shared/internal/rules';
import { formatEventTime, formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Section } from '../attendance/section';
import { BarList } from '../charts/bar-list';
import { formatShare } from '../charts/figures';

export function TurnoutChart({ turnout }: Pick<Insights, 'turnout'>): ReactNode {
  const { timeZone } = useClub();
  const title = t('Turnout per event');
  if (turnout.length === 0) {
    return (
      <Section title={title} note={t('In-person events appear here once their doors open.')} />
    );
  }
  const bars = turnout.map(({ title: label, date, endDate, arrived, expected }) => ({
    label,
    detail: formatEventTime({ date, endDate }, timeZone, 'short'),
    figure: t('{arrived} of {expected} · {share}', {
      arrived: formatNumber(arrived),
      expected: formatNumber(expected),
      share: formatShare(arrived, expected),
    }),
    share: arrived / expected,
  }));
  return (
    <Section title={title} note={t('How many ticket holders came to the latest in-person events.')}>
      <BarList bars={bars} />
    </Section>
  );
}

export function CollegesChart({ colleges }: Pick<Insights, 'colleges'>): ReactNode {
  const club = useClub();
  const title = t('Attendance by college');
  if (colleges.length === 0)
    return <Section title={title} note={t('Nobody has checked in yet.')} />;
  const total = colleges.reduce((sum, { arrived }) => sum + arrived, 0);
  const bars = colleges.map(({ college = t('No college given'), arrived }) => ({
    label: nameStudy(club, college),
    figure: formatNumber(arrived),
    share: arrived / total,
  }));
  return (
    <Section title={title} note={t('Check-ins at all events.')}>
      <BarList bars={bars} />
    </Section>
  );
}
