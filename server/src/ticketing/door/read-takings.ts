import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Attendance } from './attendance-replies';
import { groupBy, type Some } from './group-by';

/** What one person took in one currency. */
interface Takings {
  name: string | null;
  currency: string;
  count: number;
  minor: number;
}

// A payment's label is a currency's three letters, and then the scanner's id.
const CURRENCY = sql<string>`substr(label, 1, 3)`;
const SCANNER_ID = sql<string>`substr(label, 4)`;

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
  const takings = await db
    .selectFrom('tallies')
    .leftJoin('users', (join) => join.on('users.id', '=', SCANNER_ID))
    .select(['users.name', CURRENCY.as('currency')])
    .select([sql<number>`sum(count)`.as('count'), sql<number>`sum(count * number)`.as('minor')])
    .where('tallies.name', '=', 'payments')
    .where('scope', '=', eventId)
    .groupBy(['label', 'users.name'])
    .having(sql<boolean>`sum(count) <> 0`)
    .orderBy('label')
    .execute();
  return {
    collected: groupBy(takings, ({ currency }) => currency).map(sumOf),
    collectors: takings
      .map((own) => ({ name: own.name ?? undefined, tickets: own.count, ...sumOf([own]) }))
      .sort((a, b) => b.amount - a.amount),
  };
}
