import type { Page } from '@playwright/test';
import { publishModule } from './support/sample-module';
import { expect, sharedTest, test } from './support/test';

/** Makes the server's pages those of a version that it does not draw. */
async function withFirstScreen(site) {
  const routes = [
    {
      path: '/events/:id',
      component: './src/page.tsx',
      access: 'anyone',
      reads: ['/api/events/:id'],
    },
  ];
  const page = `import { EventOverview, SitePage, useParams } from '@foyer-club/shared';
    export default () => <SitePage><EventOverview eventId={useParams().id}>{() => null}</EventOverview></SitePage>;`;
  await publishModule(site, { name: 'mf-public', version: '2', page, declaration: { routes } });
}

function watchReads(page: Page) {
  const reads: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (/^\/api\/(events|blogs)\//.test(pathname)) reads.push(pathname);
  });
  return reads;
}

test('the first screen gives way to the whole page, with nothing in between', async ({
  page,
  site,
}) => {
  await withFirstScreen(site);
  const title = 'Q&A <b>evening</b>';
  const event = await site.addEvent({ title });
  const reads = watchReads(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/modules/**/*.js', (route) => held.then(() => route.continue()));
  // The shell would stop waiting for the module after a while.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);

  await page.goto(`/events/${event.id}`, { waitUntil: 'domcontentloaded' });
  await expect(page.locator('.first-screen').getByText(title)).toBeVisible();
  const firstDrawn = await page.evaluateHandle(() => {
    const root = document.getElementById('root')!;
    const seen = { main: undefined as boolean | undefined };
    const look = () => (seen.main ??= root.querySelector('main') !== null);
    new MutationObserver(look).observe(root, { childList: true });
    return seen;
  });
  release();
  await expect(page.locator('.first-screen')).toHaveCount(0);
  await page.clock.resume();

  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  expect(await firstDrawn.jsonValue()).toEqual({ main: true });
  expect(reads).toEqual([]);
});

sharedTest('the landing page makes none of the reads that came with it', async ({ page, site }) => {
  await site.addEvent({ title: 'Came with the page' });
  const reads = watchReads(page);

  await page.goto('/');

  await expect(page.getByRole('button', { name: 'About Us' })).toBeVisible();
  await expect(page.locator('#events')).toContainText('Came with the page');
  expect(reads).toEqual([]);
});

test('the first screen says so when the shell never arrives', async ({
  page,
  site,
  allowErrors,
}) => {
  await withFirstScreen(site);
  allowErrors(/ERR_FAILED/);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/events/${(await site.addEvent()).id}`);
  const notice = page.getByText('This page is taking too long to load.');
  const goTo = (ms: number) =>
    notice.evaluate((element, ms) => {
      const [wait] = element.getAnimations();
      wait.pause();
      wait.currentTime = ms;
    }, ms);

  await goTo(14_000);
  await expect(notice).toBeHidden();
  await goTo(16_000);
  await expect(notice).toBeVisible();
});

sharedTest('a page that comes back from history shows what is true now', async ({ page, site }) => {
  await page.goto('/');
  await expect(page.getByText('No events found')).toBeVisible();
  await page.goto('/logIn');
  await site.addEvent({ title: 'Added since' });

  await page.goBack();
  await expect(page.locator('#home').getByRole('link', { name: 'Added since' })).toBeVisible();
});
