import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { arrivalsAt } from './arrivals';
import type { Attendance } from './attendance-replies';
import { groupBy, type Some } from './group-by';

/** What one person took in one currency. */
interface Takings {
  name: string | null;
  currency: string;
  count: number;
  minor: number;
}

function sumOf(takings: Some<Takings>): Attendance['collected'][number] {
  const { currency } = takings[0];
  const minor = takings.reduce((sum, { minor }) => sum + minor, 0);
  return { amount: toMajorUnits(minor, currency), currency };
}

/** The money that an event's doors collected, in all and for each person. */
export async function readTakings(
  db: Reader,
  eventId: string,
): Promise<Pick<Attendance, 'collected' | 'collectors'>> {
  const takings = await arrivalsAt(db, eventId)
    .leftJoin('users', 'users.id', 'checkIns.scannerId')
    .select(['users.name', 'currency', COUNT.as('count')])
    .select(sql<number>`sum("priceMinor")`.as('minor'))
    .where('priceMinor', '>', 0)
    .groupBy(['currency', 'scannerId', 'users.name'])
    .orderBy('currency')
    .orderBy('scannerId', (order) => order.asc().nullsFirst())
    .execute();
  return {
    collected: groupBy(takings, ({ currency }) => currency).map(sumOf),
    collectors: takings
      .map((own) => ({ name: own.name ?? undefined, tickets: own.count, ...sumOf([own]) }))
      .sort((a, b) => b.amount - a.amount),
  };
}
