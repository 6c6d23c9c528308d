import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isPlainPath } from '@foyer-club/shared/rules';
import type { FileStore } from './file-store';

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

export function createDiskStore(root: string): FileStore {
  function pathOf(key: string): string {
    if (!isPlainPath(key)) throw new Error(`Not a file key: ${key}`);
    return join(root, key);
  }

  return {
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
      const file = await open(pathOf(key)).catch((error: NodeJS.ErrnoException) => {
        if (!ABSENT.includes(error.code ?? '')) throw error;
      });
      const stats = await file?.stat();
      if (file && stats?.isFile()) return { size: stats.size, body: file.createReadStream() };
      await file?.close();
      return undefined;
    },

    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
