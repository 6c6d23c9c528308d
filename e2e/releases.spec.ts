import { OFFLINE_ERRORS, waitUntilStored } from './support/offline';
import { publishModule } from './support/sample-module';
import { expect, signIn, test } from './support/test';

const THROWS = `export default () => { throw new Error('Sample fault'); };`;
const FAILED = 'This page could not be loaded';

const quiz = (version: string, more = {}) => ({ name: 'quiz', version, ...more });
const expectVersion = (page, version) =>
  expect(page.getByRole('heading', { name: `quiz ${version}` })).toBeVisible({ timeout: 30_000 });
const statusOf = async (site) =>
  (await site.call(site.admin, 'GET /platform/modules')).modules.find(
    ({ name }) => name === 'quiz',
  );

test('when a version is missing, hangs or throws, visitors get the one before, and admins hear of it', async ({
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/\/modules\/quiz\/2\.0\.0\//);
  await publishModule(site, quiz('1.0.0'));
  await publishModule(site, quiz('2.0.0', { page: THROWS }));

  const faults = {
    missing: (route) => route.fulfill({ status: 404 }),
    hangs: () => {},
    throws: (route) => route.continue(),
  };
  await Promise.all(
    Object.values(faults).map(async (fault) => {
      const page = await openBrowser(await site.addAccount('user'));
      await page.route('**/modules/quiz/2.0.0/**', fault);
      await page.goto('/quiz', { waitUntil: 'commit' });
      await expectVersion(page, '1.0.0');
      expect(await page.content()).not.toContain('quiz/2.0.0');
    }),
  );

  await site.waitForMail(site.admin.email, /quiz/);
  expect((await statusOf(site)).liveVersion).toBe('2.0.0');
});

test('with no good version left the page says so, and a mended release shows at once', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/Sample fault/);
  await publishModule(site, quiz('1.0.0', { page: THROWS }));
  await publishModule(site, quiz('2.0.0', { page: THROWS }));
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));

  await page.goto('/quiz', { waitUntil: 'commit' });
  await expect(page.getByText(FAILED)).toBeVisible();
  expect(loads).toBe(2);

  await publishModule(site, quiz('3.0.0'));
  await page.reload();
  await expectVersion(page, '3.0.0');
});

test('a team sees the line that broke, in a fill and in a handler', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/sample (fill|press)/);
  const sample = quiz('1.0.0', {
    page: `const press = () => {
      throw new Error('A sample press by sara@example.edu');
    };
    export default () => <button onClick={press}>Press</button>;`,
    sources: { 'fill.tsx': `export default () => {\n\nthrow new Error('A sample fill');\n};` },
    declaration: {
      routes: [{ path: '/quiz/:id', component: './src/page.tsx', access: 'anyone' }],
      slots: [{ slot: 'landing-hero', component: './src/fill.tsx', access: 'anyone' }],
    },
  });
  await publishModule(site, sample);
  const crashes = async () =>
    (await site.call(site.admin, 'GET /platform/modules/quiz/crashes')).crashes;

  await page.goto('/');
  await expect.poll(crashes).toHaveLength(1);
  await page.goto('/quiz/7?name=sara');
  await page.getByRole('button', { name: 'Press' }).click();
  await expect.poll(crashes).toMatchObject([
    {
      message: 'Error: A sample press by [e-mail]',
      route: '/quiz/:id',
      stack: [expect.stringMatching(/^src\/page\.tsx:2:/)],
    },
    {
      route: '/',
      component: './src/fill.tsx',
      stack: [expect.stringMatching(/^src\/fill\.tsx:3:/)],
    },
  ]);
});

test('being offline is not a bad version', async ({ page, context, site, allowErrors }) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|\/modules\//);
  const declaration = {
    menu: [{ label: 'Quiz', path: '/quiz', icon: 'puzzle', access: 'anyone' }],
  };
  for (const version of ['1.0.0', '2.0.0'])
    await publishModule(site, quiz(version, { declaration }));
  await page.goto('/server-error');
  await page.getByRole('button', { name: 'Menu', exact: true }).click();

  await context.setOffline(true);
  await page.getByRole('link', { name: 'Quiz' }).click();
  await expect(page.getByText(FAILED)).toBeVisible();

  await context.setOffline(false);
  await page.reload();
  await expectVersion(page, '2.0.0');
  expect((await statusOf(site)).versions.map(({ failures }) => failures)).toEqual([0, 0]);
});

test('a canary that fails for three people stops itself', async ({
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/Sample fault/);
  await publishModule(site, quiz('1.0.0'));
  await publishModule(site, quiz('2.0.0', { page: THROWS }), 'as=canary&percent=100');

  for (let person = 1; person <= 3; person++) {
    expect((await statusOf(site)).canary).toMatchObject({ version: '2.0.0' });
    const page = await openBrowser(await site.addAccount('user'));
    await page.goto('/quiz', { waitUntil: 'commit' });
    await expectVersion(page, '1.0.0');
  }

  const { canary, liveVersion } = await statusOf(site);
  expect([canary, liveVersion]).toEqual([undefined, '1.0.0']);
  await site.waitForMail(site.admin.email, /quiz/);
});

test('a preview shows only to whoever opens its link and agrees, until they leave it', async ({
  page,
  site,
  openBrowser,
}) => {
  await publishModule(site, quiz('1.0.0'));
  const { previewUrl } = await publishModule(site, quiz('2.0.0'), 'as=preview');
  const banner = page.getByRole('complementary', { name: 'Preview' });

  await page.goto(previewUrl);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.goto('/quiz');
  await expectVersion(page, '1.0.0');

  await page.goto(previewUrl);
  await page.getByRole('button', { name: 'Start preview' }).click();
  await expect(banner).toContainText('quiz 2.0.0');
  await page.goto('/quiz');
  await expectVersion(page, '2.0.0');

  const other = await openBrowser();
  await other.goto(`${previewUrl.slice(0, -4)}AAAA`);
  await expect(other.getByText('This preview link has expired')).toBeVisible();
  await other.goto('/quiz');
  await expectVersion(other, '1.0.0');

  await banner.getByRole('button', { name: 'Leave preview' }).click();
  await page.waitForURL('/');
  await page.goto('/quiz');
  await expectVersion(page, '1.0.0');
  await expect(banner).toBeHidden();
});

test('an open tab keeps its form and its lazy chunks through a release, and a rollback shows on the next load', async ({
  page,
  site,
}) => {
  const withForm = `import { lazy, useState } from 'react';
    const Hint = lazy(() => import('./hint'));
    export default function Page() {
      const [isAsked, ask] = useState(false);
      return <main><h1>quiz 1.0.0</h1><input aria-label="Answer" /><button onClick={() => ask(true)}>Hint</button>{isAsked && <Hint />}</main>;
    }`;
  await publishModule(
    site,
    quiz('1.0.0', {
      page: withForm,
      sources: { 'hint.tsx': 'export default () => <p>Think of a key.</p>;' },
    }),
  );
  await page.goto('/quiz');
  await page.getByLabel('Answer').fill('half an ans');

  await publishModule(site, quiz('2.0.0'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const offer = page.getByRole('complementary', { name: 'Update' });
  await expect(offer).toBeVisible();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByText('Think of a key.')).toBeVisible();
  await expect(page.getByLabel('Answer')).toHaveValue('half an ans');

  await offer.getByRole('button', { name: 'Refresh' }).click();
  await expectVersion(page, '2.0.0');
  await site.call(site.admin, 'POST /platform/modules/quiz/rollback');
  await page.goto('/quiz');
  await expectVersion(page, '1.0.0');
});

test('a slot loads when it comes into view, for those who may see it, and one that fails stays empty', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/Sample fault|\/modules\/quiz\//);
  const fill = (slot, file, access = 'anyone') => ({
    slot,
    component: `./src/${file}.tsx`,
    access,
  });
  const slots = [
    fill('landing-sections', 'broken'),
    fill('landing-sections', 'missing'),
    fill('landing-sections', 'hanging'),
    fill('landing-sections', 'page'),
    fill('event-page', 'teaser', ['admin']),
  ];
  const sources = {
    'broken.tsx': THROWS,
    'missing.tsx': 'export default () => <p>Missing</p>;',
    'hanging.tsx': 'export default () => <p>Hanging</p>;',
    'teaser.tsx': 'export default ({ event }) => <p>A quiz on {event.title}</p>;',
  };
  await publishModule(site, quiz('1.0.0', { sources, declaration: { routes: [], slots } }));
  const event = await site.addEvent({ title: 'robots' });
  await page.route('**/quiz/*/missing-*', (route) => route.fulfill({ status: 404 }));
  await page.route('**/quiz/*/hanging-*', () => {});
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('/modules/quiz/') && fetched.push(request.url()),
  );

  await page.goto(`/events/${event.id}`, { waitUntil: 'networkidle' });
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(fetched).toEqual([]);

  await expect(async () => {
    await page.mouse.wheel(0, 300);
    await expect(page.getByRole('heading', { name: 'quiz 1.0.0' })).toBeAttached({ timeout: 200 });
  }).toPass({ intervals: [50] });
  await expect.poll(async () => (await statusOf(site)).versions[0].failures).toBe(1);
  await expect(page.getByText(FAILED)).toHaveCount(0);

  await signIn(page, site.admin);
  await page.goto(`/events/${event.id}`);
  await expect(page.getByText('A quiz on robots')).toBeVisible();
});

test('through a service worker, a release and a rollback each show on the next load, and the stored page stays whole', async ({
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS, /\/later\./);
  const declaration = {
    routes: [{ path: '/quiz', component: './src/page.tsx', access: 'ticket:hold', offline: true }],
  };
  await publishModule(site, quiz('1.0.0', { declaration }));
  const page = await openBrowser(await site.addAccount('user'), { serviceWorkers: 'allow' });
  await page.goto('/quiz');
  await waitUntilStored(page);

  // One file of the new version never arrives, so the stored page must stay on the old one.
  const sources = { 'later.ts': 'export default 1;' };
  const lazy = `export const later = () => import(/* webpackChunkName: "later" */ './later'); export default () => <h1>quiz 2.0.0</h1>;`;
  await publishModule(site, quiz('2.0.0', { declaration, sources, page: lazy }));
  await page.context().route('**/later.*.js', (route) => route.fulfill({ status: 404 }));
  const refused = page.waitForResponse('**/later.*.js');
  await page.reload();
  await expectVersion(page, '2.0.0');
  await refused;

  await site.restart(async () => {
    await page.reload();
    await expectVersion(page, '1.0.0');
  });
  await page.reload();
  await expectVersion(page, '2.0.0');

  await site.call(site.admin, 'POST /platform/modules/quiz/rollback');
  await page.reload();
  await expectVersion(page, '1.0.0');
});
