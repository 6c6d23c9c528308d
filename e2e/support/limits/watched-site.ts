import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { test as base, expect } from '@playwright/test';
import { waitForFirstSnapshot } from '../first-snapshot';
import { startSite } from '../site';
import { begin, send, type Call, type Manner } from './send';
import { watchMemory } from './watch-memory';

const MOST_MEGABYTES = 512;

function readTables(dataDir: string) {
  const db = new DatabaseSync(join(dataDir, 'foyer.sqlite'), { readOnly: true, timeout: 5000 });
  try {
    const tables = db.prepare("select name from sqlite_master where type = 'table'").all();
    return tables.map(({ name }) => [name, db.prepare(`select * from "${name}"`).all()]);
  } finally {
    db.close();
  }
}

async function startWatchedSite() {
  const site = await startSite();
  const { accessToken } = await site.call(undefined, 'POST /auth/logIn', site.admin);
  const memory = watchMemory(site.pid());
  await waitForFirstSnapshot(site.dataDir);

  return {
    ...site,
    send: (call: Call, manner?: Manner) => send(site.url, accessToken, call, manner),
    begin: (call: Call, manner?: Manner) => begin(site.url, accessToken, call, manner),
    /** Every row and every file. */
    stored: async () => ({
      tables: readTables(site.dataDir),
      files: (await readdir(site.dataDir, { recursive: true })).sort(),
    }),
    peakMegabytes: memory.peakMegabytes,
    close: () => memory.stop().then(site.close),
  };
}

type WatchedSite = Awaited<ReturnType<typeof startWatchedSite>>;

/** All tests of a file share one process. After each it must be within its memory, and answer. */
export const test = base.extend<{ site: WatchedSite }, { sharedSite: WatchedSite }>({
  sharedSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startWatchedSite();
      await use(site);
      console.log(`The server and its workers peaked at ${await site.peakMegabytes()} MB.`);
      await site.close();
    },
    { scope: 'worker' },
  ],

  site: async ({ sharedSite }, use) => {
    await use(sharedSite);
    expect(await sharedSite.peakMegabytes()).toBeGreaterThan(0);
    expect(await sharedSite.peakMegabytes()).toBeLessThan(MOST_MEGABYTES);
    expect(await sharedSite.call(undefined, 'GET /health')).toMatchObject({ status: 'ok' });
  },
});
