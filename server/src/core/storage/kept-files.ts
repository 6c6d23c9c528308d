import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { SECOND } from '../durations';
import { createMemory, type Memory } from '../memory';
import type { FileStore } from './file-store';

const MOST_BYTES = 16 * 2 ** 20;
export const LARGEST_KEPT_FILE = 2 ** 20;
/** A key is never reused, so this only limits how long a file outlives its removal by another process. */
const LIFETIME = 10 * SECOND;

export interface SendableFile {
  size: number;
  body: Buffer | Readable;
}

interface Loaded {
  size: number;
  /** Undefined when the file is too large to keep. */
  body?: Buffer;
}

const memories = new WeakMap<FileStore, Memory<Loaded | undefined>>();

function memoryOf(store: FileStore): Memory<Loaded | undefined> {
  const known = memories.get(store);
  if (known) return known;
  const memory = createMemory<Loaded | undefined>({
    mostBytes: MOST_BYTES,
    lifetime: LIFETIME,
    bytesOf: (file) => file && (file.body?.length ?? 0),
  });
  memories.set(store, memory);
  return memory;
}

async function load(store: FileStore, key: string): Promise<Loaded | undefined> {
  const file = await store.get(key);
  if (!file) return undefined;
  if (file.size <= LARGEST_KEPT_FILE) return { size: file.size, body: await buffer(file.body) };
  file.body.destroy();
  return { size: file.size };
}

/** As `store.get`, for files that a crowd asks for. All but the large ones come from memory. */
export async function getKeptFile(
  store: FileStore,
  key: string,
): Promise<SendableFile | undefined> {
  const file = await memoryOf(store).recall(key, () => load(store, key));
  return file && (file.body ? { size: file.size, body: file.body } : store.get(key));
}

export async function removeKeptFile(store: FileStore, key: string): Promise<void> {
  await store.remove(key);
  memoryOf(store).forget(key);
}
