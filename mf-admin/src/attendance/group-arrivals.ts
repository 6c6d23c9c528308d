import type { Attendance } from '@foyer-club/shared';
import { formatDate, formatTime, plural, t, toWallTime } from '@foyer-club/shared/rules';
import type { ChartPoint } from '../charts/marks';
import { formatDay } from '../charts/figures';

const MINUTE = 60_000;
const DAY = 24 * 60;
const STEPS = [5, 10, 15, 30, 60, 180, 360];
const FEWEST_BARS = 12;
const MOST_BARS = 36;

function describeStep(step: number): string {
  if (step <= 60) return plural(step, '{count} minute', '{count} minutes');
  return step <= DAY
    ? plural(step / 60, '{count} hour', '{count} hours')
    : plural(step / DAY, '{count} day', '{count} days');
}

/** Arrivals as even bars that start at round times on the club's clocks, gaps included. */
export function groupArrivals(
  minutes: Attendance['arrivals'],
  timeZone: string,
): { period: string; points: ChartPoint[] } {
  // The club's wall time is counted as if it were UTC, and is written out as UTC below.
  const arrivals = minutes.map(({ at, count }) => ({
    minute: Date.parse(`${toWallTime(at, timeZone)}Z`) / MINUTE,
    count,
  }));
  const first = Math.min(...arrivals.map(({ minute }) => minute));
  const span = Math.max(...arrivals.map(({ minute }) => minute)) - first;
  const step =
    STEPS.find((size) => span / size < MOST_BARS) ?? Math.ceil(span / MOST_BARS / DAY) * DAY;
  const barOf = (minute: number): number => Math.floor(minute / step) - Math.floor(first / step);

  const length = Math.max(FEWEST_BARS, barOf(first + span) + 1);
  const points = Array.from({ length }, (_, bar): ChartPoint => {
    const start = (Math.floor(first / step) + bar) * step * MINUTE;
    const [date, time] = [formatDate(start, 'UTC', 'short'), formatTime(start, 'UTC')];
    return {
      label: step > 60 ? formatDay(start) : time,
      fullLabel: step < DAY ? t('{date}, {time}', { date, time }) : date,
      value: arrivals.reduce(
        (sum, { minute, count }) => sum + (barOf(minute) === bar ? count : 0),
        0,
      ),
    };
  });
  return { period: describeStep(step), points };
}
