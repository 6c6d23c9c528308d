import { PRIVATE_PREFIX } from '../rules/internal';

/** Sent to `window` when the outbox goes with the rest. */
export const WIPED_EVENT = 'foyer:wiped';

/** What somebody made here, and the server has no copy of, with the keys that send it once. */
const UNSENT = /(:outbox|-drafts|:pending-keys)$/;

type Goes = (name: string) => boolean;

function deleteDatabase(name: string): Promise<unknown> {
  return new Promise((resolve) => {
    const request = indexedDB.deleteDatabase(name);
    // A blocked deletion still happens, once the connection in its way closes.
    request.onsuccess = request.onerror = request.onblocked = resolve;
  });
}

async function wipeDatabases(goes: Goes): Promise<void> {
  const names = (await indexedDB.databases()).map(({ name = '' }) => name);
  await Promise.all(names.filter(goes).map(deleteDatabase));
}

async function wipeCaches(goes: Goes): Promise<void> {
  await Promise.all((await caches.keys()).filter(goes).map((name) => caches.delete(name)));
}

function wipeLocalStorage(goes: Goes): void {
  for (const key of Object.keys(localStorage).filter(goes)) localStorage.removeItem(key);
}

/** Removes whatever modules stored under the private prefix. A store that is blocked holds nothing. */
export async function wipePrivateData({ keepUnsent = false } = {}): Promise<void> {
  const goes: Goes = (name) =>
    name.startsWith(PRIVATE_PREFIX) && !(keepUnsent && UNSENT.test(name));
  if (!keepUnsent) dispatchEvent(new Event(WIPED_EVENT));
  await Promise.allSettled([
    wipeDatabases(goes),
    wipeCaches(goes),
    Promise.resolve(goes).then(wipeLocalStorage),
  ]);
}
