import { sql, type RawBuilder } from 'kysely';
import type { Reader } from '../database/open-database';
import type { TallyName, TallyRow } from './tables';

export type Group = Pick<TallyRow, 'label' | 'number' | 'count'>;

/** A tally's whole count, as part of a query. */
export function tallyOf(
  name: TallyName,
  scope: string | RawBuilder<unknown> = '',
): RawBuilder<number> {
  return sql`(select coalesce(sum(count), 0) from tallies where name = ${name} and scope = ${scope})`;
}

export async function readTally(db: Reader, name: TallyName): Promise<number> {
  const query = db.selectNoFrom(tallyOf(name).as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** A tally's groups that are not empty, by `label` and then `number`. */
export function readGroups(db: Reader, name: TallyName, scope = ''): Promise<Group[]> {
  return db
    .selectFrom('tallies')
    .select(['label', 'number', sql<number>`sum(count)`.as('count')])
    .where('name', '=', name)
    .where('scope', '=', scope)
    .groupBy(['label', 'number'])
    .having(sql<boolean>`sum(count) <> 0`)
    .orderBy('label')
    .orderBy('number')
    .execute();
}

export const totalOf = (groups: Pick<Group, 'count'>[]): number =>
  groups.reduce((sum, { count }) => sum + count, 0);
