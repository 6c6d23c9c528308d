import { PRIVATE_PREFIX } from '../rules/internal';

const isPrivate = (name: string): boolean => name.startsWith(PRIVATE_PREFIX);

function deleteDatabase(name: string): Promise<unknown> {
  return new Promise((resolve) => {
    const request = indexedDB.deleteDatabase(name);
    // A blocked deletion still happens, once the connection in its way closes.
    request.onsuccess = request.onerror = request.onblocked = resolve;
  });
}

async function wipeDatabases(): Promise<void> {
  const names = (await indexedDB.databases()).map(({ name = '' }) => name);
  await Promise.all(names.filter(isPrivate).map(deleteDatabase));
}

async function wipeCaches(): Promise<void> {
  await Promise.all((await caches.keys()).filter(isPrivate).map((name) => caches.delete(name)));
}

function wipeLocalStorage(): void {
  for (const key of Object.keys(localStorage).filter(isPrivate)) localStorage.removeItem(key);
}

/** Removes whatever modules stored under the private prefix. A store that is blocked holds nothing. */
export async function wipePrivateData(): Promise<void> {
  await Promise.allSettled([
    wipeDatabases(),
    wipeCaches(),
    Promise.resolve().then(wipeLocalStorage),
  ]);
}
