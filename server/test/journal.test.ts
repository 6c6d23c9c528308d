import { sql } from 'kysely';
import { RULES } from './permissions';
import { useTestSite } from './test-site';

const t = useTestSite();

/** The only writing routes that record nothing. */
const EXEMPT = [
  // These start or end a session, or only send a code.
  'POST /auth/logIn',
  'POST /auth/refresh',
  'POST /auth/logOut',
  'POST /user/:id/rememberSession',
  'POST /auth/signUp',
  'POST /auth/resendCode',
  'POST /auth/sendCode',
  'POST /auth/forgotPassword',

  // These come in crowds, and each leaves a record of its own.
  'POST /events/:id/waitlist',
  'DELETE /events/:id/waitlist',
  'POST /tickets/scan',
  'POST /contact',
  'POST /events/:id/answer-files',
  'POST /platform/reports',

  // These only read.
  'POST /events/:id/unlock',
  'POST /tickets/open',
  'POST /live',

  // Previews change nothing.
  'POST /blogs/preview',
  'POST /user/import/preview',
  'POST /events/:id/people/preview',
  'POST /platform/modules/:name/preview',
  'POST /platform/preview',
  'DELETE /platform/preview',
];

/** What a call may store even though it fails. */
const BOOKKEEPING = ['journal', 'rateLimits', 'fileIds'];

const writingRoutes = Object.keys(RULES).filter((route) => !route.startsWith('GET '));

async function everythingStored() {
  const db = t.site.db.read;
  const stored = {};
  for (const { name } of await db.introspection.getTables()) {
    if (BOOKKEEPING.includes(name)) continue;
    stored[name] = new Set(
      (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)),
    );
  }
  return stored;
}

const countEntries = async () =>
  (await t.site.db.read.selectFrom('journal').select('id').execute()).length;

const renameTable = (from, to) =>
  t.site.db.write((trx) =>
    sql`alter table ${sql.table(from)} rename to ${sql.table(to)}`.execute(trx),
  );

test('every exemption names a writing route', () => {
  expect(writingRoutes).toEqual(expect.arrayContaining(EXEMPT));
});

test.each(writingRoutes.filter((route) => !EXEMPT.includes(route)))(
  '%s is recorded, and changes nothing when its entry cannot be stored',
  async (route) => {
    const [method, plainPath] = route.split(' ');
    const owner = await t.newAccount('admin');
    const scene = { t, owner, admin: await t.newAccount('admin') };
    const { path = plainPath, body, headers } = (await RULES[route].prepare?.(scene)) ?? {};
    const call = async () => (await owner.send(method, path, body, headers)).status;

    const before = await everythingStored();
    await renameTable('journal', 'away');
    t.site.log.level = 'silent';
    const status = await call().finally(() => renameTable('away', 'journal'));
    t.site.log.level = 'error';
    expect(status).toBe(500);
    expect(await everythingStored()).toEqual(before);

    const entries = await countEntries();
    expect(await call()).toBeLessThan(300);
    expect(await countEntries()).toBeGreaterThan(entries);
  },
);
