import { CompiledQuery } from 'kysely';
import type { Database } from './open-database';

const QUERIES = {
  // Moves when another connection commits, and the reading connection never writes.
  sqlite: CompiledQuery.raw('pragma data_version'),
  // Says which transactions have ended, so two equal snapshots see the same rows.
  postgres: CompiledQuery.raw('select pg_current_snapshot()::text as data_version'),
};

/** Differs from the last one if any process has committed anything since. It costs writers nothing. */
export async function readDataVersion({ read, dialect }: Database): Promise<string> {
  const { rows } = await read.executeQuery<{ data_version: number | string }>(QUERIES[dialect]);
  return String(rows[0]?.data_version);
}
