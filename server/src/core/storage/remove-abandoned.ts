import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '../durations';
import { PARTIAL } from './write-whole';

/** Removes old files: by default the half-written ones that killed processes left an hour ago. */
export async function removeAbandoned(
  folder: string,
  { named = PARTIAL, recursive = false, now = Date.now(), age = HOUR } = {},
): Promise<void> {
  const names = await readdir(folder, { recursive }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return [];
  });
  const remove = async (path: string): Promise<void> => {
    const stats = await stat(path).catch(() => undefined);
    if (stats?.isFile() && stats.mtimeMs < now - age) await rm(path, { force: true });
  };
  const paths = names.filter((name) => named.test(name)).map((name) => join(folder, name));
  // One that cannot be removed keeps no other.
  const outcomes = await Promise.allSettled(paths.map(remove));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
