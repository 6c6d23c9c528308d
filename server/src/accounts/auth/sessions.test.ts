import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { accountWithPassword, logIn, newBrowser } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { DAY, HOUR, MINUTE } from '../../core/durations';
import { signAccessToken } from './access-tokens';
import { authenticate } from './authenticate';
import { pruneExpired } from './prune-expired';

const t = useTestSite();

const refresh = (browser) => browser.post('/auth/refresh');
const copyOf = (browser) => newBrowser(t, { ...browser.cookies });
const holderOf = (token) => createCaller(t.app, { accessToken: () => token });

async function signIn(changes = {}, site = t) {
  const { id, email } = await accountWithPassword(site);
  const browser = newBrowser(site);
  const { body, cookies } = await logIn(browser, email, changes);
  const statusWith = async (token) => (await holderOf(token).get(`/user/${id}`)).status;
  return { id, email, browser, cookies, token: body.accessToken, statusWith };
}

test('scripts cannot read the refresh cookie, only the one that says it is there', async () => {
  expect((await signIn()).cookies).toEqual([
    {
      name: 'foyer_refresh',
      value: expect.stringMatching(/^[\w-]{43}$/),
      path: '/api/auth',
      httpOnly: true,
      sameSite: 'Strict',
    },
    { name: 'foyer_signed_in', value: '1', path: '/', sameSite: 'Lax' },
  ]);
});

test('a session can be remembered afterwards, for 30 days that asking again does not add to', async () => {
  const { id, browser } = await signIn();
  async function remember() {
    const { body } = await refresh(browser);
    await holderOf(body.accessToken).post(`/user/${id}/rememberSession`);
    return [body.remembered, (await refresh(browser)).cookies[0].maxAge / 86_400];
  }
  expect(await remember()).toEqual([false, 30]);
  t.clock.advance(10 * DAY);
  expect(await remember()).toEqual([true, 20]);
});

describe('on an https site', () => {
  const secureSite = useTestSite({ PUBLIC_URL: 'https://club.example.edu' });

  test('both cookies are Secure', async () => {
    expect((await signIn({}, secureSite)).cookies).toMatchObject([
      { secure: true },
      { secure: true },
    ]);
  });
});

test('an access token lasts 15 minutes, and a refresh gives another with a new cookie', async () => {
  const { id, browser, token, statusWith } = await signIn();
  const before = browser.cookies.foyer_refresh;
  t.clock.advance(14 * MINUTE);
  expect(await statusWith(token)).toBe(200);
  t.clock.advance(MINUTE);
  expect(await statusWith(token)).toBe(401);

  const { body } = await refresh(browser);
  expect(body.userData.id).toBe(id);
  expect(await statusWith(body.accessToken)).toBe(200);
  expect(browser.cookies.foyer_refresh).not.toBe(before);
});

test('a token that this site did not sign is refused', async () => {
  const { token, statusWith } = await signIn();
  const { sessionId } = await authenticate(t.site, token);
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${token.split('.')[1]}.`;
  const foreign = await signAccessToken({ ...t.site, secret: 'another site' }, sessionId);
  for (const forged of ['junk', unsigned, foreign]) expect(await statusWith(forged)).toBe(401);
});

test.each([
  ['24 hours', false, DAY, undefined],
  ['30 days when remembered', true, 30 * DAY, 60],
])('a session lasts %s', async (_title, rememberMe, lifetime, maxAge) => {
  const { browser, statusWith } = await signIn({ rememberMe });
  t.clock.advance(lifetime - MINUTE);
  await pruneExpired(t.site);
  const last = await refresh(browser);
  expect(last.cookies.map((cookie) => cookie.maxAge)).toEqual([maxAge, maxAge]);

  t.clock.advance(MINUTE);
  expect(await statusWith(last.body.accessToken)).toBe(401);
  expect((await refresh(browser)).status).toBe(401);
  expect(browser.cookies).toEqual({});
});

test('expired sessions are removed with their tokens', async () => {
  await signIn();
  t.clock.advance(30 * DAY);
  await pruneExpired(t.site);
  expect(await t.site.db.read.selectFrom('refreshTokens').selectAll().execute()).toEqual([]);
});

test('a refresh without a valid cookie is a 401 that clears both cookies', async () => {
  expect((await refresh(t.visitor)).status).toBe(401);
  const browser = newBrowser(t, { foyer_refresh: 'junk', foyer_signed_in: '1' });
  expect((await refresh(browser)).status).toBe(401);
  expect(browser.cookies).toEqual({});
});

test.each([0, 1])(
  'two tabs that refresh together stay signed in if reply %i lands last',
  async (last) => {
    const { browser } = await signIn();
    const tabs = [copyOf(browser), copyOf(browser)];
    expect(countStatuses(await atOnce(2, (index) => refresh(tabs[index])))).toEqual({ 200: 2 });
    t.clock.advance(HOUR);
    expect((await refresh(tabs[last])).status).toBe(200);
  },
);

test('a slow tab’s refresh works after another tab has refreshed twice', async () => {
  const { browser } = await signIn();
  const slowTab = copyOf(browser);
  await refresh(browser);
  await refresh(browser);
  expect((await refresh(slowTab)).status).toBe(200);
  t.clock.advance(HOUR);
  expect((await refresh(slowTab)).status).toBe(200);
});

test('a browser that never got the reply to a refresh is still signed in hours later', async () => {
  const { browser } = await signIn();
  await refresh(copyOf(browser));
  t.clock.advance(5 * HOUR);
  expect((await refresh(browser)).status).toBe(200);
});

test('using a token long after it was superseded ends the session', async () => {
  const { browser, statusWith } = await signIn();
  const copy = copyOf(browser);
  await refresh(browser);
  const { body } = await refresh(browser);
  t.clock.advance(2 * MINUTE);

  expect((await refresh(copy)).status).toBe(401);
  expect((await refresh(browser)).status).toBe(401);
  expect(await statusWith(body.accessToken)).toBe(401);
});

test('two holders of one token cannot both keep the session going', async () => {
  const { browser } = await signIn();
  const copy = copyOf(browser);
  for (const holder of [copy, browser, copy]) await refresh(holder);
  t.clock.advance(2 * MINUTE);
  expect((await refresh(browser)).status).toBe(401);
  expect((await refresh(copy)).status).toBe(401);
});

test('logging out with the cookie ends that session at once, and no other', async () => {
  const { email, browser, token, statusWith } = await signIn();
  const [copy, phone] = [copyOf(browser), newBrowser(t)];
  await logIn(phone, email);

  expect((await browser.post('/auth/logOut')).status).toBe(200);
  expect(browser.cookies).toEqual({});
  expect(await statusWith(token)).toBe(401);
  expect((await refresh(copy)).status).toBe(401);
  expect((await refresh(phone)).status).toBe(200);
});

test('logging out works with the access token alone, with a dead one and with nothing', async () => {
  const { browser, token } = await signIn();
  for (const caller of [holderOf(token), holderOf(token), holderOf('junk'), t.visitor]) {
    expect((await caller.post('/auth/logOut')).status).toBe(200);
  }
  expect((await refresh(browser)).status).toBe(401);
});

describe('a Home Screen app, which starts with a copy of the browser’s cookies', () => {
  const appOf = (browser) => newBrowser(t, { ...browser.cookies, foyer_in_app: '1' });

  async function use(holder) {
    const statuses = [(await refresh(holder)).status, (await refresh(holder)).status];
    t.clock.advance(HOUR);
    return statuses;
  }

  test.each(['app', 'browser'])(
    'stays signed in beside it, with the %s used first',
    async (first) => {
      const { email, browser } = await signIn({ rememberMe: true });
      const app = appOf(browser);
      const order = first === 'app' ? [app, browser] : [browser, app];
      for (const holder of [...order, ...order]) expect(await use(holder)).toEqual([200, 200]);
      expect(await t.deliverMail(email)).toMatchObject([
        { subject: expect.stringContaining('Home Screen') },
      ]);
    },
  );

  test('takes over an admin’s session that does not say how it was opened', async () => {
    const { id, browser } = await signIn();
    await t.site.db.write(async (trx) => {
      await trx.updateTable('users').set({ role: 'admin' }).where('id', '=', id).execute();
      await trx
        .updateTable('sessions')
        .set({ passwordless: null })
        .where('userId', '=', id)
        .execute();
    });
    const { body } = await refresh(appOf(browser));
    expect((await holderOf(body.accessToken).get('/user/count')).status).toBe(200);
    expect(await use(browser)).toEqual([200, 200]);
  });

  test('does not outlive a sign-out everywhere that meets its first opening', async () => {
    const owner = await accountWithPassword(t);
    const browser = newBrowser(t);
    await logIn(browser, owner.email);
    const app = appOf(browser);
    const [, signedOut] = await Promise.all([
      refresh(app),
      owner.delete(`/user/${owner.id}/sessions`),
    ]);
    expect([signedOut.status, (await refresh(app)).status]).toEqual([200, 401]);
  });

  test('survives the loss of its first reply', async () => {
    const { browser } = await signIn();
    await refresh(appOf(browser));
    expect(await use(appOf(browser))).toEqual([200, 200]);
  });

  test('loses its session when the copied token, or one of its own, turns up again', async () => {
    for (const stealFrom of ['browser', 'app']) {
      const { browser } = await signIn();
      const app = appOf(browser);
      await refresh(app);
      const thief = appOf(stealFrom === 'app' ? app : browser);
      await use(app);
      expect([(await refresh(thief)).status, (await refresh(app)).status]).toEqual([401, 401]);
    }
  });

  test('gets nothing for a token that the browser left behind over a day ago', async () => {
    const { browser } = await signIn({ rememberMe: true });
    const app = appOf(browser);
    await use(browser);
    t.clock.advance(DAY);
    expect([(await refresh(app)).status, (await refresh(browser)).status]).toEqual([401, 200]);
  });

  test('is no copy once somebody logs in there', async () => {
    const { email } = await accountWithPassword(t);
    const app = newBrowser(t, { foyer_in_app: '1' });
    await logIn(app, email);
    expect([await use(app), await t.deliverMail(email)]).toEqual([[200, 200], []]);
  });
});
