import { sql, type SelectQueryBuilder } from 'kysely';
import type { Tables } from './tables';

export const COUNT = sql<number>`count(*)`;

/** How many rows a query has, before anything is selected from them. */
export async function countRows<Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const { count } = await rows.select(COUNT.as('count')).executeTakeFirstOrThrow();
  return count;
}
