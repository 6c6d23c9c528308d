import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Role } from '@foyer-club/shared/rules';
import { buildApp } from '../src/app';
import { readSettings } from '../src/core/config/read-settings';
import { sqlitePath } from '../src/core/database/sqlite';
import { openSite } from '../src/core/site';
import type { NewUser } from '../src/accounts/users/create-user';
import { createCaller } from './caller';
import { deliverMail } from './mailbox';
import { createAccounts } from './test-accounts';
import { createTestDatabase } from './test-database';

export { multipart, type Caller } from './caller';
export type { Account } from './test-accounts';

export type TestSite = Awaited<ReturnType<typeof startTestSite>>;

/** Stands still at noon UTC on 1 February 2027 until a test moves it. */
function createClock() {
  let time = Date.parse('2027-02-01T12:00:00Z');
  return {
    now: () => time,
    advance: (milliseconds: number) => void (time += milliseconds),
    set: (instant: string | number) => void (time = new Date(instant).getTime()),
  };
}

/** A real site with a data folder and database of its own. `env` holds further settings. */
export async function startTestSite(env: NodeJS.ProcessEnv = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'foyer-test-'));
  const database = await createTestDatabase(process.env.TEST_POSTGRES_TEMPLATE);
  const settings = readSettings({
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    LOG_LEVEL: 'error',
    ...env,
  });
  // A data folder that the test brings is opened as it is.
  if (!settings.DATABASE_URL && !env.DATA_DIR) {
    await copyFile(process.env.TEST_SQLITE_TEMPLATE!, sqlitePath(dataDir));
  }
  const clock = createClock();
  const printed: string[] = [];
  const surroundings = { now: clock.now, print: (line: string) => void printed.push(line) };
  const site = await openSite(settings, surroundings);
  const app = await buildApp(site);
  const others: (() => Promise<void>)[] = [];

  return {
    site,
    app,
    clock,
    printed,
    /** Signed out, and keeps no cookies. */
    visitor: createCaller(app),
    newAccount: async (role: Role = 'user', person: Partial<NewUser> = {}) =>
      (await createAccounts(site, app, role, [person]))[0]!,
    newAccounts: (count: number, role: Role = 'user') =>
      createAccounts(site, app, role, Array(count).fill({})),
    deliverMail: (to?: string) => deliverMail(site, to),

    /** The same site as a second process sees it: the same data, and nothing else in common. */
    async startSecondServer() {
      const second = await openSite(settings, surroundings);
      const secondApp = await buildApp(second);
      others.push(() => secondApp.close().then(second.db.close));
      return { site: second, app: secondApp };
    },

    async close() {
      await Promise.all(others.map((close) => close()));
      await app.close();
      await site.db.close();
      await database.drop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** A site that starts before the first test of a file or `describe`, or else before each test. */
export function useTestSite(env: NodeJS.ProcessEnv = {}, { perTest = false } = {}): TestSite {
  const current = {} as TestSite;
  (perTest ? beforeEach : beforeAll)(async () => {
    Object.assign(current, await startTestSite(env));
  });
  (perTest ? afterEach : afterAll)(() => current.close());
  return current;
}
