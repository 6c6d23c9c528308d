import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isPlainPath } from '@foyer-club/shared/rules';
import type { FileStore, ListedFile } from './file-store';

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];
const PARTIAL = /\.[\da-f-]{36}\.partial$/;

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (!ABSENT.includes(error.code ?? '')) throw error;
}

export function createDiskStore(root: string): FileStore {
  function pathOf(key: string): string {
    if (!isPlainPath(key)) throw new Error(`Not a file key: ${key}`);
    return join(root, key);
  }

  async function* list(folder: string): AsyncIterable<ListedFile> {
    for (const name of (await readdir(join(root, folder)).catch(unlessAbsent)) ?? []) {
      const key = `${folder}/${name}`;
      const stats = await stat(join(root, key)).catch(unlessAbsent);
      if (stats?.isDirectory()) yield* list(key);
      else if (stats && !PARTIAL.test(name)) yield { key, size: stats.size };
    }
  }

  return {
    list,

    async put(key, body) {
      const path = pathOf(key);
      const partial = `${path}.${randomUUID()}.partial`;
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(partial, body, { flush: true });
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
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
