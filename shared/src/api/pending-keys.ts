// The keys of POSTs whose outcome is not known yet. They outlive a reload, but not a log-out.
import { PRIVATE_PREFIX } from '../rules/internal';

export interface PendingKey {
  key: string;
  /** Who called which address. */
  target: string;
  /** A hash of what was sent. */
  print: string;
  /** The form or draft that sent it, unless a plain button did. */
  owner?: string;
  sentAt: number;
  /** The addresses that this browser has deleted since. */
  deleted?: string[];
  /** A short hash of a password could be guessed from, so that key is never stored. */
  isSecret: boolean;
}

const ITEM = `${PRIVATE_PREFIX}pending-keys`;
/** The server forgets a key after this. */
const DAY_MS = 24 * 60 * 60 * 1000;

let inMemory: PendingKey[] = [];

function readStored(): PendingKey[] {
  try {
    return JSON.parse(localStorage.getItem(ITEM) ?? '[]') as PendingKey[];
  } catch {
    return [];
  }
}

export function readPendingKeys(): PendingKey[] {
  return [...inMemory, ...readStored()].filter(({ sentAt }) => sentAt > Date.now() - DAY_MS);
}

function write(keys: PendingKey[]): void {
  const storable = keys.filter(({ isSecret }) => !isSecret);
  try {
    if (storable.length > 0) localStorage.setItem(ITEM, JSON.stringify(storable));
    else localStorage.removeItem(ITEM);
    inMemory = keys.filter(({ isSecret }) => isSecret);
  } catch {
    // Storage is blocked or full, so they last as long as the page.
    inMemory = keys;
  }
}

export function keepKey(pending: PendingKey): void {
  write([...readPendingKeys().filter(({ key }) => key !== pending.key), pending]);
}

export function noteDeletion(url: string): void {
  write(
    readPendingKeys().map((pending) => ({
      ...pending,
      deleted: [...(pending.deleted ?? []), url],
    })),
  );
}

export function forgetKeys(isOver: (pending: PendingKey) => boolean): void {
  write(readPendingKeys().filter((pending) => !isOver(pending)));
}

/** Plain HTTP has no `crypto.randomUUID`. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A file counts by its name and size. Plain HTTP has no `crypto.subtle` either, so this is FNV-1a. */
export function printOf(body: unknown): Pick<PendingKey, 'print' | 'isSecret'> {
  const text = JSON.stringify(body ?? null, (_name, value: unknown) => {
    if (value instanceof FormData) return [...value].map(([name, part]) => ({ [name]: part }));
    return value instanceof Blob ? [(value as File).name, value.size] : value;
  });
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return { print: `${text.length}/${hash}`, isSecret: /password":/i.test(text) };
}
