import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import type { Reader } from '../database/open-database';
import { MINUTE } from '../durations';
import type { Insights } from './insights-reply';

const DAYS = 30;
// SQLite knows no time zones, but in every zone a day starts on a quarter of an hour.
const QUARTER_HOUR = sql.lit(15 * MINUTE);

export async function registrationsByDay(
  db: Reader,
  now: number,
  timeZone: string,
): Promise<Insights['registrations']> {
  const today = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const first = today.subtract({ days: DAYS - 1 });
  const startOf = (days: number): number =>
    first.add({ days }).toZonedDateTime(timeZone).epochMilliseconds;

  const quarters = await db
    .selectFrom('tickets')
    .select([
      sql<number>`"createdAt" - "createdAt" % ${QUARTER_HOUR}`.as('at'),
      sql<number>`count(*)`.as('count'),
    ])
    .where('voidedAt', 'is', null)
    .where('createdAt', '>=', startOf(0))
    .groupBy('at')
    .execute();

  return Array.from({ length: DAYS }, (_, days) => {
    const [start, end] = [startOf(days), startOf(days + 1)];
    return {
      day: first.add({ days }).toString(),
      count: quarters.reduce(
        (sum, { at, count }) => sum + (at >= start && at < end ? count : 0),
        0,
      ),
    };
  });
}
