import { randomUUID } from 'node:crypto';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';

/** What a killed `writeWhole` leaves. It names Foyer, since a backup's folder holds others' files. */
export const PARTIAL = /\.[\da-f-]{36}\.foyer-partial(-journal)?$/;

/** Makes the names in a folder durable. Windows and some network disks cannot do it. */
export function syncFolder(path: string): Promise<void> {
  return open(path, 'r')
    .then((folder) => folder.sync().finally(() => folder.close()))
    .catch(() => {});
}

/**
 * Has `fill` write an empty file, by its path or its handle, which then durably takes the place of
 * `path`. If anything fails, `path` stays as it was. By default only its owner can read it.
 */
export async function writeWhole<Result>(
  path: string,
  fill: (partial: string, file: FileHandle) => Promise<Result>,
  { mode = 0o600 } = {},
): Promise<Result> {
  const partial = `${path}.${randomUUID()}.foyer-partial`;
  const file = await open(partial, 'wx', mode);
  try {
    const result = await fill(partial, file);
    await file.sync();
    await file.close();
    await rename(partial, path);
    await syncFolder(dirname(path));
    return result;
  } catch (error) {
    await file.close().catch(() => {});
    // SQLite keeps a journal beside a file that it fills.
    await Promise.all([partial, `${partial}-journal`].map((name) => rm(name, { force: true })));
    throw error;
  }
}
