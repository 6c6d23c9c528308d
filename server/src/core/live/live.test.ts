import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import Fastify from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { useTestSite } from '../../../test/test-site';
import { openLive, originOf, watchAs, watchLive } from '../../../test/watch-live';
import { authenticate } from '../../accounts/auth/authenticate';
import { MINUTE } from '../durations';
import { answerFailure } from '../http/answer-failures';
import { DATABASE_OUT, Unavailable } from '../http/unavailable';
import { refuse } from '../refusals/catalog';
import { hubOf, STREAM_LIMITS } from './hub';
import { addLiveRoute } from './routes';
import type { ReadReply } from './watchable';

const t = useTestSite({}, { perTest: true });

const LIMITS = { ...STREAM_LIMITS };
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  Object.assign(STREAM_LIMITS, LIMITS);
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

/** The stream of the test's site, with paths of the test's own. */
function serve(readers: Record<string, ReadReply>) {
  const app = Fastify().setValidatorCompiler(validatorCompiler).setErrorHandler(answerFailure);
  app.decorate('authenticators', { person: authenticate });
  void app.register(
    async (api) => addLiveRoute(api, t.site, [(_site, { pathname }) => readers[pathname]]),
    { prefix: '/api' },
  );
  cleanUps.push(() => app.close());
  return app;
}

const countUsers = async () => ({
  users: (await t.site.db.read.selectFrom('users').select('id').execute()).length,
});
const whoAmI: ReadReply = async (_round, actor) => ({ role: actor?.role ?? 'visitor' });

async function untilOpen(streams: number) {
  while (hubOf(t.site).size !== streams) await sleep(5);
}

async function refusalOf(origin: string, paths: string[], token?: string) {
  const response = await openLive(origin, paths, token ? { authorization: `Bearer ${token}` } : {});
  const { code, message } = JSON.parse(await text(response));
  return { status: response.statusCode, code, message, wait: response.headers['retry-after'] };
}

test('a reply is sent at once, and again only when it differs, whichever process changed it', async () => {
  const app = serve({ '/users': countUsers, '/me': whoAmI });
  const user = await t.newAccount();
  const page = await watchAs(app, user, '/users', '/me');
  await t.newAccount();
  await page.until(() => expect(page.latest()).toEqual({ users: 2 }));

  const { site: other } = await t.startSecondServer();
  await other.db.write((trx) =>
    trx.updateTable('users').set({ role: 'member' }).where('id', '=', user.id).execute(),
  );
  await page.until(() => expect(page.latest('/me')).toEqual({ role: 'member' }));
  expect(page.events).toEqual([
    { path: '/users', body: { users: 1 } },
    { path: '/me', body: { role: 'user' } },
    { path: '/users', body: { users: 2 } },
    { path: '/me', body: { role: 'member' } },
  ]);
});

test('a session’s end, and a token’s, is told and ends the stream', async () => {
  const app = serve({ '/me': whoAmI });
  const [leaver, stayer] = await t.newAccounts(2);
  const pages = [await watchAs(app, leaver, '/me'), await watchAs(app, stayer, '/me')];
  await t.site.db.write((trx) =>
    trx.deleteFrom('sessions').where('userId', '=', leaver.id).execute(),
  );
  await pages[0].ended;
  expect(pages.map((page) => page.latest())).toEqual(['not_signed_in', { role: 'user' }]);

  const oldToken = await stayer.accessToken();
  t.clock.advance(15 * MINUTE);
  await pages[1].ended;
  expect(pages[1].latest()).toBe('not_signed_in');
  expect(await refusalOf(await originOf(app), ['/me'], oldToken)).toMatchObject({ status: 401 });
});

test('a path that is unknown, refused or broken spoils no other', async () => {
  const logged = jest.spyOn(t.site.log, 'error').mockImplementation();
  const app = serve({
    '/me': whoAmI,
    '/refused': () => Promise.reject(refuse('not_allowed')),
    '/broken': () => Promise.reject(new Error('A sample secret')),
  });
  const paths = ['/me', '/refused', '/broken', '//nowhere', '/\n\ndata: 1'];
  const page = await watchAs(app, t.visitor, ...paths);
  expect(paths.map(page.latest)).toEqual([
    { role: 'visitor' },
    'not_allowed',
    'server_error',
    'live_path_unknown',
    'live_path_unknown',
  ]);
  expect(JSON.stringify(page.events)).not.toContain('secret');
  expect(logged).toHaveBeenCalledTimes(1);
});

test('readers share what a round makes once, and a site that nobody watches is not asked', async () => {
  const count = jest.fn(countUsers);
  const app = serve({ '/users': (round) => round.once('users', count) });
  await originOf(app);
  const pages = await Promise.all(
    Array.from({ length: 40 }, () => watchAs(app, t.visitor, '/users')),
  );
  count.mockClear();
  await t.newAccount();
  for (const page of pages) await page.until(() => expect(page.latest()).toEqual({ users: 1 }));
  // On PostgreSQL, other tests' commits cause rounds too.
  expect(count.mock.calls.length).toBeLessThan(10);

  for (const page of pages) page.close();
  await untilOpen(0);
  const asked = jest.spyOn(t.site.db, 'dataVersion');
  await sleep(600);
  expect(asked).not.toHaveBeenCalled();
});

test('a stream outlasts an outage, and then catches up', async () => {
  let outage: (() => void) | undefined;
  const app = serve({
    '/users': () =>
      outage ? (outage(), Promise.reject(new Unavailable(DATABASE_OUT))) : countUsers(),
  });
  const page = await watchAs(app, t.visitor, '/users');
  await new Promise<void>((resolve) => {
    outage = resolve;
    void t.newAccount();
  });
  outage = undefined;
  await page.until(() => expect(page.latest()).toEqual({ users: 1 }));
  expect(page.events).toHaveLength(2);
});

test('streams are limited for an account, for visitors and in all, and a closed one frees its place', async () => {
  Object.assign(STREAM_LIMITS, { anAccount: 2, visitors: 3, inAll: 6 });
  const app = serve({ '/me': whoAmI });
  const origin = await originOf(app);
  const [first, second] = await t.newAccounts(2);
  const refusalFor = async (person) => refusalOf(origin, ['/me'], await person.accessToken?.());

  const page = await watchAs(app, first, '/me');
  for (const person of [first, t.visitor, t.visitor, t.visitor]) await watchAs(app, person, '/me');
  expect(await refusalFor(first)).toMatchObject({ status: 429, code: 'live_too_many_streams' });
  expect(await refusalFor(t.visitor)).toMatchObject({ code: 'server_busy', wait: '20' });
  await watchAs(app, second, '/me');
  expect(await refusalFor(second)).toMatchObject({ code: 'server_busy' });

  page.close();
  await untilOpen(5);
  expect((await watchAs(app, first, '/me')).latest()).toEqual({ role: 'user' });
  expect(await refusalOf(origin, Array(33).fill('/me'))).toMatchObject({
    status: 400,
    message: 'Watch from 1 to 32 paths.',
  });
});

describe('a reader who reads nothing', () => {
  // More than the system's own buffers take.
  const padding = 'x'.repeat(16 * 1024 * 1024);

  async function stall() {
    const app = serve({
      '/users': countUsers,
      '/large': async () => ({ ...(await countUsers()), padding }),
    });
    const slow = await openLive(await originOf(app), ['/large']);
    cleanUps.push(() => slow.destroy());
    return { app, slow, quick: await watchAs(app, t.visitor, '/users') };
  }

  test('holds nobody up, is later sent only the newest reply, and delays no stop', async () => {
    const { app, slow, quick } = await stall();
    for (const users of [1, 2]) {
      await t.newAccount();
      await quick.until(() => expect(quick.latest()).toEqual({ users }));
    }
    let heard = '';
    slow.on('data', (chunk) => (heard += String(chunk).replace(/x+/g, '')));
    while (!heard.includes('"users":2')) await once(slow, 'data');
    expect(heard.match(/"users":\d/g)).toEqual(['"users":0', '"users":2']);

    slow.pause();
    await app.close();
    await quick.ended;
  });

  test('is dropped when too much is unsent', async () => {
    STREAM_LIMITS.backlogBytes = 1024 * 1024;
    const { quick } = await stall();
    await untilOpen(1);
    await t.newAccount();
    await quick.until(() => expect(quick.latest()).toEqual({ users: 1 }));
  });
});

test('the site’s own stream is plain, in its reader’s language, and counted but not timed', async () => {
  const admin = await t.newAccount('admin');
  const origin = await originOf(t.app);
  const headers = { 'accept-encoding': 'br, gzip', 'foyer-language': 'ar' };
  const page = await watchLive(origin, ['/tickets/none'], undefined, headers);
  expect(page.headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
    'x-content-type-options': 'nosniff',
  });
  expect(page.headers).not.toHaveProperty('content-encoding');
  expect(page.events[0].failure.message).toMatch(/\p{Script=Arabic}/u);

  await (
    await watchLive(origin, ['/nothing'])
  ).ended;
  await untilOpen(1);
  const { body: metrics } = await admin.get('/metrics');
  expect(metrics).toContain('foyer_live_streams 1');
  expect(metrics).not.toContain('/api/live');
});
