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

  const perDay = starts.slice(1).map((end, index) =>
    sql<number>`(
      select count(*) from tickets
      where "voidedAt" is null and "createdAt" >= ${starts[index]} and "createdAt" < ${end}
    )`.as(String(days[index])),
  );
  const counts = await db.selectNoFrom(perDay).executeTakeFirstOrThrow();
  return Object.entries(counts).map(([day, count]) => ({ day, count }));
}
