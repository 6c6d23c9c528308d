const PREFIX = 'foyer-private:';

const isPrivate = (name = ''): boolean => name.startsWith(PREFIX);

async function wipeDatabases(): Promise<void> {
  for (const { name = '' } of await indexedDB.databases()) {
    if (isPrivate(name)) indexedDB.deleteDatabase(name);
  }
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
