import { mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore, ListedFile } from './file-store';
import { syncFolder, writeWhole } from './write-whole';
import { isPlainPath } from './plain-path';

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

/** Any half-written file in the data folder. `.partial` is a new secret, or an earlier release's. */
export const UNFINISHED = /[\da-f-]{36}\.((foyer-)?partial|upload)$/;

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (!ABSENT.includes(error.code ?? '')) throw error;
}

export function createDiskStore(root: string): FileStore {
  function pathOf(key: string): string {
    if (!isPlainPath(key)) throw new Error(`Not a file key: ${key}`);
    return join(root, key);
  }

  const durableFolders = new Set<string>();

  /** A folder that exists may be another write's, and not yet durable, so each is synced once. */
  async function makeFolder(folder: string): Promise<void> {
    const made = await mkdir(join(root, folder), { recursive: true });
    if (!made && durableFolders.has(folder)) return;
    for (let inner = folder; inner !== '.'; inner = dirname(inner)) {
      await syncFolder(join(root, dirname(inner)));
    }
    durableFolders.add(folder);
  }

  async function* list(folder: string): AsyncIterable<ListedFile> {
    for (const name of (await readdir(join(root, folder)).catch(unlessAbsent)) ?? []) {
      const key = `${folder}/${name}`;
      const stats = await stat(join(root, key)).catch(unlessAbsent);
      if (stats?.isDirectory()) yield* list(key);
      else if (stats && !UNFINISHED.test(name)) yield { key, size: stats.size };
    }
  }

  return {
    list,

    async put(key, body) {
      const path = pathOf(key);
      await makeFolder(dirname(key));
      await writeWhole(path, (_partial, file) => writeFile(file, body), { mode: 0o666 });
    },

    async get(key) {
      if (!isPlainPath(key)) return undefined;
      const file = await open(pathOf(key)).catch(unlessAbsent);
      const stats = await file?.stat();
      if (file && stats?.isFile()) return { size: stats.size, body: file.createReadStream() };
      await file?.close();
      return undefined;
    },

    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
