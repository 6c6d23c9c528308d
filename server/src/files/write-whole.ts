import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR } from '../durations';

const PARTIAL = /\.[\da-f-]{36}\.foyer-partial(-journal)?$/;

async function sync(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Removes what killed processes left. A newer partial file may still be in another's hands. */
async function removeAbandoned(folder: string): Promise<void> {
  const remove = async (path: string): Promise<void> => {
    if ((await stat(path)).mtimeMs < Date.now() - HOUR) await rm(path);
  };
  const partials = (await readdir(folder)).filter((name) => PARTIAL.test(name));
  await Promise.allSettled(partials.map((name) => remove(join(folder, name))));
}

/**
 * Has `fill` write an empty file that only its owner can read, which then takes the place of `path`.
 * If anything fails, `path` stays as it was.
 */
export async function writeWhole<Result>(
  path: string,
  fill: (partial: string) => Promise<Result>,
): Promise<Result> {
  const partial = `${path}.${randomUUID()}.foyer-partial`;
  await removeAbandoned(dirname(path));
  try {
    await writeFile(partial, '', { mode: 0o600, flag: 'wx' });
    const result = await fill(partial);
    await sync(partial, 'r+');
    await rename(partial, path);
    // This makes the new name durable. Windows and some network disks cannot do it.
    await sync(dirname(path), 'r').catch(() => {});
    return result;
  } finally {
    await Promise.all([partial, `${partial}-journal`].map((name) => rm(name, { force: true })));
  }
}
