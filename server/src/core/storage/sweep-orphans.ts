import { posix } from 'node:path';
import type { Reader } from '../database/open-database';
import { DAY } from '../durations';
import type { Site } from '../site';

/** A folder of the file store, and the records that name its files. */
export interface KeptFiles {
  folder: string;
  /** Each begins with its `newFileId`, as does the name of every file that belongs to it. */
  namesInUse(db: Reader): Promise<string[]>;
}

/** Far longer than any request takes from storing a file to recording it. */
const SAFE_AGE = DAY;

const idOf = (name: string): string => /^[\da-f]*/.exec(posix.basename(name))?.[0] ?? '';

/**
 * Removes the files that a crash left without a record. Only those whose id this database gave out
 * are its to judge: a site that is started on a wrong or outdated database must not lose its uploads.
 */
export async function sweepOrphans(
  { db, files, now }: Site,
  kept: readonly KeptFiles[],
): Promise<void> {
  const old = await db.read
    .selectFrom('fileIds')
    .select('id')
    .where('createdAt', '<', now() - SAFE_AGE)
    .execute();
  const unused = new Set(old.map(({ id }) => id));
  for (const shelf of kept) {
    for (const name of await shelf.namesInUse(db.read)) unused.delete(idOf(name));
  }
  if (unused.size === 0) return;

  for (const { folder } of kept) {
    for await (const { key } of files.list(folder)) {
      if (unused.has(idOf(key))) await files.remove(key);
    }
  }
  for (const id of unused)
    await db.write((trx) => trx.deleteFrom('fileIds').where('id', '=', id).execute());
}
