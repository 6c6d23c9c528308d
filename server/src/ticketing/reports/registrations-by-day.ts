import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import type { Reader } from '../../core/database/open-database';
import type { Insights } from './insights-reply';

const DAYS = 30;

export async function registrationsByDay(
  db: Reader,
  now: number,
  timeZone: string,
): Promise<Insights['registrations']> {
  const today = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const first = today.subtract({ days: DAYS - 1 });
  const days = Array.from({ length: DAYS + 1 }, (_, days) => first.add({ days }));
  const starts = days.map((day) => day.toZonedDateTime(timeZone).epochMilliseconds);

  // Tickets are tallied by the quarter of an hour, and in every zone a day starts on one.
  const sums = starts.slice(1).map((end, index) =>
    sql<number>`(
      select coalesce(sum(count), 0) from tallies
      where name = 'registrations' and scope = '' and label = ''
        and number >= ${starts[index]} and number < ${end}
    )`.as(String(days[index])),
  );
  const counts = await db.selectNoFrom(sums).executeTakeFirstOrThrow();
  return Object.entries(counts).map(([day, count]) => ({ day, count }));
}
