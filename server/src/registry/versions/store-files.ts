import type { Site } from '../../core/site';
import { fileKeyOf, type StoredVersion } from './module-versions';

export type ReadFile = (path: string) => Buffer | Promise<Buffer>;

// Most of a write is waiting, for the disk to sync or for S3 to answer.
const AT_ONCE = 8;

/**
 * Stores a version's files, a few at a time. The last in its manifest is stored only once all the
 * others are, and so stands for all. When this fails, no write is running any more.
 */
export async function storeFiles(
  { files }: Site,
  stored: StoredVersion,
  readFile: ReadFile,
): Promise<void> {
  // Files with the same content share a key, which keeps the place of the last of them.
  const paths = new Map(
    stored.files.toReversed().map((file) => [fileKeyOf(stored, file), file.path]),
  );
  const [last, ...waiting] = paths;
  const store = async ([key, path]: [string, string]): Promise<void> =>
    files.put(key, await readFile(path));

  const failures: unknown[] = [];
  async function storeWaiting(): Promise<void> {
    for (let next = waiting.pop(); next && failures.length === 0; next = waiting.pop()) {
      await store(next).catch((error: unknown) => failures.push(error));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, storeWaiting));
  if (failures.length > 0) throw failures[0];
  if (last) await store(last);
}
