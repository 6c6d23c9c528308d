import { Migrator, type Kysely } from 'kysely';
import * as migrations from './migrations';
import type { Tables } from './tables';

/** Runs the migrations that the database lacks, all in one transaction. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve({ ...migrations }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new Error('The database could not be opened', { cause: error });
}
