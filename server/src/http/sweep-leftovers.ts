import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '../durations';
import type { Site } from '../site';

const LEFTOVER = /[\da-f-]{36}\.(partial|upload)$/;

async function namesIn(folder: string, recursive: boolean): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return [];
  });
  return names.map((name) => join(folder, name));
}

/** Removes the half-written files of uploads whose process was killed. Recent ones may be in use. */
export async function sweepLeftovers({ settings: { DATA_DIR }, now }: Site): Promise<void> {
  const paths = [
    ...(await namesIn(DATA_DIR, false)),
    ...(await namesIn(join(DATA_DIR, 'uploads'), true)),
    ...(await namesIn(join(DATA_DIR, 'modules'), true)),
  ];
  for (const path of paths.filter((path) => LEFTOVER.test(path))) {
    const stats = await stat(path).catch(() => undefined);
    if (stats?.isFile() && stats.mtimeMs < now() - HOUR) await rm(path, { force: true });
  }
}
