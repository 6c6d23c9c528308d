import { randomUUID } from 'node:crypto';
import { LINKED_LANGUAGE_COOKIE } from '@foyer-club/shared/internal/rules';
import { addEvent } from '../../../test/sample-events';
import { startSignInProvider } from '../../../test/sign-in-provider';
import {
  mailedCode,
  mailedResetLink,
  newBrowser,
  newEmail,
  otherThan,
  PASSWORD,
} from '../../../test/sign-up-steps';
import { startTestSite } from '../../../test/test-site';
import { MINUTE } from '../../core/durations';
import { findUser } from '../users/find-user';

const NEXT = '/eventDetails/7?lang=ar&via=poster';

let t, provider, admin;

function useUniversity(options = {}, env = {}) {
  beforeAll(async () => {
    const library = globalThis.requireFromNode('oidc-provider').default;
    provider = await startSignInProvider(library, options);
    t = await startTestSite({ ...provider.env, ...env });
    provider.serve(t.site.settings.PUBLIC_URL);
    admin = await t.newAccount('admin');
  });
  afterAll(() => t.close().then(provider.close));
}

const vouched = (email = newEmail()) => ({ email, email_verified: true, name: 'Sara Sample' });

const start = async (browser, query = {}) =>
  (await browser.get(`/auth/oidc/start?${new URLSearchParams({ next: NEXT, ...query })}`)).headers
    .location;

const answerFor = async (browser, student, query = {}) =>
  provider.visit(await start(browser, query), student);

/** Where the browser lands, what it is told there, and whose session it then has. */
async function comeBack(browser, { search }) {
  const { location } = (await browser.get(`/auth/oidc/callback${search}`)).headers;
  const told = new URLSearchParams(location.split(/[?#]/)[1]).get('university');
  const user = (await browser.post('/auth/refresh')).body.userData;
  return { location, told, user };
}

const signIn = async (student, browser = newBrowser(t), query = {}) =>
  comeBack(browser, await answerFor(browser, student, query));

async function logInByCode(browser, email, details = {}) {
  await browser.post('/auth/sendCode', { email });
  const code = await mailedCode(t, email);
  return browser.post('/auth/codeLogIn', { email, code, linkUniversity: true, ...details });
}

const refused = (told) => ({ told, user: undefined });

describe('with a provider', () => {
  useUniversity();

  test('a newcomer gets an account in their language, and comes back to their page', async () => {
    expect((await t.visitor.get('/club')).body.data.universitySignIn).toEqual({});
    const claims = vouched();
    const browser = newBrowser(t, { [LINKED_LANGUAGE_COOKIE]: 'ar' });
    expect(await signIn(provider.enrol(claims), browser)).toMatchObject({
      location: NEXT,
      user: { email: claims.email, name: 'Sara Sample', role: 'user', language: 'ar' },
    });
  });

  test('an address in another case is the same account, which then follows the id', async () => {
    const { id, email } = await t.newAccount('member');
    const student = provider.enrol({ ...vouched(email.toUpperCase()), hd: 'example.edu' });
    expect((await signIn(student)).user.id).toBe(id);
    provider.enrol(vouched(), student);
    expect((await signIn(student)).user).toMatchObject({ id, email });
  });

  test('Entra’s people are known by tenant and object, whatever their `sub`', async () => {
    const { id, email } = await t.newAccount();
    const ids = { tid: randomUUID(), oid: randomUUID() };
    expect((await signIn(provider.enrol({ ...ids, email, xms_edov: true }))).user.id).toBe(id);
    expect((await signIn(provider.enrol(ids))).user.id).toBe(id);
    const elsewhere = { ...ids, tid: randomUUID(), email };
    expect(await signIn(provider.enrol(elsewhere))).toMatchObject(refused('confirm'));
  });

  test('another process finishes it, and two tabs do not spoil each other', async () => {
    const [browser, student] = [newBrowser(t), provider.enrol(vouched())];
    const answers = [await answerFor(browser, student), await answerFor(browser, student)];
    const elsewhere = newBrowser(await t.startSecondServer(), browser.cookies);
    for (const answer of answers) expect((await comeBack(elsewhere, answer)).location).toBe(NEXT);
  });

  test.each(['https://example.com', '//example.com', '/\\example.com'])(
    'it comes home instead of to %s',
    async (next) => {
      expect((await signIn(provider.enrol(vouched()), undefined, { next })).location).toBe('/');
    },
  );

  describe('an address that is not vouched for', () => {
    test('is proved once by a mailed code', async () => {
      const [{ id, email }, browser] = [await t.newAccount(), newBrowser(t)];
      const student = provider.enrol({ tid: 'tenant', oid: randomUUID(), email });
      const first = await signIn(student, browser);
      expect(first).toMatchObject(refused('confirm'));
      expect(first.location).toContain(`#email=${encodeURIComponent(email)}`);
      await logInByCode(browser, email);
      expect((await signIn(student)).user.id).toBe(id);
    });

    test.each([
      ['in another browser', (_browser, email) => logInByCode(newBrowser(t), email)],
      [
        'that was not typed to confirm it',
        (browser, email) => logInByCode(browser, email, { linkUniversity: undefined }),
      ],
      ['for another address', (browser) => logInByCode(browser, newEmail(), { name: 'Other' })],
      [
        'that comes late',
        (browser, email) => (t.clock.advance(16 * MINUTE), logInByCode(browser, email)),
      ],
      [
        'that is wrong',
        async (browser, email) => {
          await browser.post('/auth/sendCode', { email });
          const code = otherThan(await mailedCode(t, email));
          await browser.post('/auth/codeLogIn', { email, code, linkUniversity: true });
        },
      ],
    ])('is not linked by a code %s', async (_how, useCode) => {
      const [{ email }, browser] = [await t.newAccount(), newBrowser(t)];
      const student = provider.enrol({ email });
      await signIn(student, browser);
      await useCode(browser, email);
      expect(await signIn(student)).toMatchObject(refused('confirm'));
    });
  });

  test('somebody with no address is told so', async () => {
    expect(await signIn(provider.enrol({}))).toMatchObject(refused('noAddress'));
  });

  test('an admin is refused, even if linked before', async () => {
    expect(await signIn(provider.enrol(vouched(admin.email)))).toMatchObject(refused('admin'));
    const student = provider.enrol(vouched());
    const browser = newBrowser(t);
    const { user } = await signIn(student, browser);
    await admin.put(`/user/${user.id}`, { role: 'admin' });
    expect((await browser.post('/auth/refresh')).status).toBe(401);
    expect(await signIn(student)).toMatchObject(refused('admin'));
  });

  test.each([
    [
      'a password reset',
      async ({ email }) => {
        const { token } = await mailedResetLink(t, email);
        await t.visitor.post('/auth/resetPassword', { token, password: PASSWORD });
      },
    ],
    ['a new address', ({ id }) => admin.put(`/user/${id}`, { email: newEmail() })],
    ['the address’s next holder', ({ email }) => signIn(provider.enrol(vouched(email)))],
    ['erasure', ({ id }) => admin.delete(`/user/${id}`)],
  ])('%s undoes the link', async (_what, change) => {
    const student = provider.enrol(vouched());
    const { user } = await signIn(student);
    await change(user);
    provider.enrol({ email: user.email }, student);
    expect(await signIn(student)).toMatchObject(refused('confirm'));
  });

  test('the link is journalled once, and is in the data download', async () => {
    const account = await t.newAccount();
    const student = provider.enrol(vouched(account.email));
    const entries = () =>
      t.site.db.read
        .selectFrom('journal')
        .select('id')
        .where('kind', '=', 'account.universityLinked')
        .execute();
    const before = await entries();
    await signIn(student);
    await signIn(student);
    expect(await entries()).toHaveLength(before.length + 1);
    expect((await account.get(`/user/${account.id}/data`)).body.universitySignIns).toMatchObject([
      { issuer: provider.env.OIDC_ISSUER, subject: student },
    ]);
  });

  describe('a bad answer', () => {
    let browser, student, answer;
    beforeEach(async () => {
      [browser, student] = [newBrowser(t), provider.enrol(vouched())];
      answer = await answerFor(browser, student);
    });

    test.each(['state', 'code', 'iss'])('with a forged %s is refused', async (name) => {
      answer.searchParams.set(name, `x${answer.searchParams.get(name)}`);
      expect(await comeBack(browser, answer)).toMatchObject(refused('invalid'));
    });

    test('with the code of another attempt is refused', async () => {
      const other = await answerFor(newBrowser(t), student);
      answer.searchParams.set('code', other.searchParams.get('code'));
      expect(await comeBack(browser, answer)).toMatchObject(refused('invalid'));
    });

    test('to a request whose nonce was changed is refused', async () => {
      const url = new URL(await start(browser));
      url.searchParams.set('nonce', 'another');
      const changed = await provider.visit(url.href, student);
      expect(await comeBack(browser, changed)).toMatchObject(refused('invalid'));
    });

    test('that is replayed is refused, even with a fresh code', async () => {
      const url = await start(browser);
      const [first, second] = [
        await provider.visit(url, student),
        await provider.visit(url, student),
      ];
      expect((await comeBack(newBrowser(t, { ...browser.cookies }), first)).location).toBe(NEXT);
      expect(await comeBack(browser, first)).toMatchObject(refused('invalid'));
      expect(await comeBack(browser, second)).toMatchObject(refused('invalid'));
    });

    test('in another browser is refused, and stays good in its own', async () => {
      const other = newBrowser(t);
      expect(await comeBack(other, answer)).toMatchObject(refused('invalid'));
      await start(other);
      expect(await comeBack(other, answer)).toMatchObject(refused('invalid'));
      expect((await comeBack(browser, answer)).location).toBe(NEXT);
    });

    test('that is late is refused, and the page is remembered', async () => {
      t.clock.advance(15 * MINUTE);
      expect(await comeBack(browser, answer)).toMatchObject({
        ...refused('invalid'),
        location: expect.stringContaining(`next=${encodeURIComponent(NEXT)}`),
      });
    });

    test('that cancels says so', async () => {
      expect(await signIn('')).toMatchObject(refused('cancelled'));
    });

    test('from a provider that is down says so, until it is back', async () => {
      provider.state.isDown = true;
      expect(await comeBack(browser, answer)).toMatchObject(refused('unavailable'));
      t.clock.advance(MINUTE);
      expect(await start(browser)).toMatch(/^\/logIn\?university=unavailable/);
      const second = await t.startSecondServer();
      provider.state.isDown = false;
      expect((await signIn(student)).location).toBe(NEXT);
      expect((await signIn(student, newBrowser(second))).location).toBe(NEXT);
    });
  });
});

describe('with a provider that keeps addresses out of its tokens, and a club with rules', () => {
  useUniversity({ claimsInToken: false });
  beforeAll(() =>
    admin.put('/club', { allowedEmailDomains: ['example.edu'], newcomerFields: ['studentNumber'] }),
  );

  test('an outsider comes in only through an event that is open to anyone', async () => {
    const student = provider.enrol(vouched('guest@example.com'));
    const through = async (audience) =>
      signIn(student, undefined, { eventId: (await addEvent(admin, { audience })).id });
    expect(await signIn(student)).toMatchObject(refused('domain'));
    expect(await through('students')).toMatchObject(refused('domain'));
    expect((await through('anyone')).user.isGuest).toBe(true);
  });

  test('a newcomer gives what the club requires, once', async () => {
    const [claims, browser] = [vouched(), newBrowser(t)];
    const student = provider.enrol(claims);
    expect(await signIn(student, browser)).toMatchObject(refused('confirm'));
    await logInByCode(browser, claims.email, { studentNumber: '2027001' });
    const { user } = await signIn(student);
    expect(await findUser(t.site.db.read, user.id)).toMatchObject({
      name: claims.name,
      studentNumber: '2027001',
    });
  });
});

describe('with a wrong client secret', () => {
  useUniversity({}, { OIDC_CLIENT_SECRET: 'an expired secret' });

  test('people are told that it is unavailable, and the log says why', async () => {
    const warn = jest.spyOn(t.site.log, 'warn');
    expect(await signIn(provider.enrol(vouched()))).toMatchObject(refused('unavailable'));
    expect(warn.mock.calls[0][0].error).toBe('invalid_client');
  });
});
