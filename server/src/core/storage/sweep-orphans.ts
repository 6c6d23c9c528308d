import { posix } from 'node:path';
import { sql } from 'kysely';
import type { Reader } from '../database/open-database';
import { MIGRATION_TABLE } from '../database/schema-state';
import { DAY } from '../durations';
import type { Site } from '../site';

/** A folder of the file store, and the records that name its files. */
export interface KeptFiles {
  folder: string;
  /** Each begins with a random id, as does the name of every file that belongs to it. */
  namesInUse(db: Reader): Promise<string[]>;
}

/** Far longer than any request takes from storing a file to recording it. */
const SAFE_AGE = DAY;

const idOf = (name: string): string | undefined => /^[\da-f]{24,}/.exec(posix.basename(name))?.[0];

async function databaseMadeAt(db: Reader): Promise<number> {
  const first = sql<{
    at: string;
  }>`select min("timestamp") as "at" from ${sql.table(MIGRATION_TABLE)}`;
  return Date.parse((await first.execute(db)).rows[0]?.at ?? '');
}

/**
 * Removes the files that a crash left without a record. One that is older than the database is not
 * its to judge: a site that is started on the wrong, empty database must not lose its uploads.
 */
export async function sweepOrphans(
  { db, files, now }: Site,
  kept: readonly KeptFiles[],
): Promise<void> {
  const [from, until] = [await databaseMadeAt(db.read), now() - SAFE_AGE];
  for (const shelf of kept) {
    const inUse = new Set((await shelf.namesInUse(db.read)).map(idOf));
    for await (const { key, storedAt } of files.list(shelf.folder)) {
      const id = idOf(key);
      if (id && !inUse.has(id) && storedAt > from && storedAt < until) await files.remove(key);
    }
  }
}
