import { privateStore } from './private-store';

/** A POST to make once the server can be reached. However often it is sent, it is done once. */
export interface Write<Body = unknown> {
  /** Under `/api`, such as `/tickets/scan`. */
  url: string;
  body: Body;
}

/** A write that the server has not accepted yet. */
export interface WaitingWrite<Body = unknown> extends Write<Body> {
  key: string;
  /** Whose write it is. Only that person's session sends it. */
  userId: string;
  /** Why the server refused it. It then waits to be discarded or tried again, and holds up no other. */
  refusal?: string;
}

const store = privateStore<WaitingWrite>('outbox');
const listeners = new Set<() => void>();
let otherTabs: BroadcastChannel | undefined;
let lastPosition = 0;

function notify(): void {
  for (const listener of listeners) listener();
}

export function onOutboxChange(listener: () => void): () => void {
  otherTabs ??= new BroadcastChannel('foyer:outbox');
  otherTabs.onmessage = notify;
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  notify();
  otherTabs?.postMessage('changed');
}

/** Everybody's waiting writes, oldest first. */
export async function readOutbox(): Promise<WaitingWrite[]> {
  return (await store.entries()).map(([, write]) => write);
}

export async function saveWrite(write: WaitingWrite): Promise<void> {
  await store.set(write.key, write);
  announce();
}

export function queueWrite(userId: string, write: Write): Promise<void> {
  lastPosition = Math.max(lastPosition + 1, Date.now());
  const key = `${lastPosition}-${Math.random().toString(36).slice(2)}`;
  return saveWrite({ ...write, key, userId });
}

export async function removeWrite({ key }: WaitingWrite): Promise<void> {
  await store.delete(key);
  announce();
}
