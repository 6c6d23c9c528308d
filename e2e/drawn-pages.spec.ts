import { PAGE_SIZES } from '@foyer-club/shared/rules';
import type { Page } from '@playwright/test';
import { formOf } from './support/api';
import { publishModule } from './support/sample-module';
import { samplePicture } from './support/sample-picture';
import { expect, sharedTest, test } from './support/test';

const TITLE = 'Q&A <b>evening</b>';
const HOUR = 60 * 60 * 1000;

/** Each public page, with something that only its whole content says. */
async function addPages(site) {
  const event = await site.addEvent({ title: TITLE });
  const later = await site.addEvent({
    date: new Date(Date.now() + 300 * HOUR).toISOString(),
    registrationOpensAt: new Date(Date.now() + HOUR).toISOString(),
  });
  const addPost = async (fields) =>
    (await site.call(site.admin, 'POST /blogs/create', formOf({ description: 'Notes', ...fields })))
      .data;
  const text = await addPost({
    title: 'Long',
    blogType: 'content',
    content: `<p>${'word '.repeat(150)}The end</p>`,
  });
  const images = new File([await samplePicture()], 'one.png');
  const pictures = await addPost({
    title: 'Photos',
    blogType: 'images',
    imageSize: 'square',
    images,
  });
  for (const { id } of [text, pictures])
    await site.call(site.admin, `PUT /blogs/publish/${id}`, { published: true });
  return {
    '/': TITLE,
    [`/events/${event.id}`]: 'An evening of talks.',
    [`/events/${later.id}`]: 'Registration opens on',
    '/blogs': 'word...',
    [`/blog/${text.id}`]: 'The end',
    [`/blog/${pictures.id}`]: 'Keep reading',
  };
}

/** Opens a page without its scripts, and gives the function that lets them arrive. */
async function openWithout(page: Page, path: string, scripts = '**/*.js') {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(scripts, (route) => held.then(() => route.fallback()));
  await page.goto(path, { waitUntil: 'commit' });
  await expect(page.getByText('Runs on Foyer')).toBeVisible();
  return release;
}

sharedTest('every public page reads whole with JavaScript off', async ({ site, openBrowser }) => {
  const pages = await addPages(site);
  const page = await openBrowser(undefined, {
    javaScriptEnabled: false,
    viewport: { width: 390, height: 844 },
  });

  for (const [path, text] of Object.entries(pages)) {
    expect(await (await page.goto(path))!.text()).not.toContain('needs JavaScript');
    await expect(page.getByRole('main')).toContainText(text);
  }
  await page.getByRole('button', { name: 'Toggle navigation' }).click();
  await page.getByRole('link', { name: 'Contact Us' }).click();
  await expect(page.getByRole('heading', { name: 'Get In Touch With Us' })).toBeInViewport();
  await expect(page.getByRole('timer')).toContainText(/0[67] Days/);
  await page.locator('#events').getByRole('link', { name: TITLE }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);

  await page.goto('/blog', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/');
});

// React reports a mismatch as an uncaught error, which fails any test.
for (const who of ['a visitor', 'a student abroad, whose clock is wrong']) {
  sharedTest(
    `React takes every public page over as it stands, for ${who}`,
    async ({ site, openBrowser }) => {
      const pages = await addPages(site);
      const isVisitor = who === 'a visitor';
      const page = isVisitor
        ? await openBrowser()
        : await openBrowser(await site.addAccount('user'), {
            locale: 'fa-IR',
            timezoneId: 'Pacific/Kiritimati',
          });
      if (!isVisitor) await page.clock.setSystemTime(Date.now() - 30 * HOUR);

      for (const [path, text] of Object.entries({ ...pages, '/?filter=open#events': TITLE })) {
        const release = await openWithout(page, path);
        const main = (await page.getByRole('main').elementHandle())!;
        if (path === '/')
          await expect(page.getByRole('link', { name: 'Sign Up' })).toBeVisible({
            visible: isVisitor,
          });
        release();
        await expect
          .poll(() => main.evaluate((main) => Object.keys(main).length > 0 || !main.isConnected))
          .toBe(true);
        await expect(page.getByRole('main')).toContainText(text);
        expect(await main.evaluate(({ isConnected }) => isConnected), path).toBe(true);
      }
    },
  );
}

sharedTest(
  'a tap and a choice made before the scripts arrive take effect',
  async ({ page, site }) => {
    await site.addEvent({ title: TITLE });
    await page.setViewportSize({ width: 390, height: 844 });
    const release = await openWithout(page, '/');

    await page.getByLabel('Filter Events:').selectOption('closed');
    await page.getByRole('button', { name: 'Toggle navigation' }).dblclick();
    release();

    await expect(page.getByRole('button', { name: 'About Us' })).toBeVisible();
    await expect(page.getByText('No events found')).toBeVisible();
  },
);

sharedTest('Back works after a reload, before the scripts arrive', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => history.pushState(null, '', '/blogs'));
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.getByLabel('Filter Blogs:')).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(page.getByLabel('Filter Events:')).toBeVisible();
});

sharedTest('a list turns by links, until scripts make them buttons', async ({ page, site }) => {
  for (let count = 0; count <= PAGE_SIZES.publicEvents; count++) await site.addEvent();
  const release = await openWithout(page, '/');

  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();

  release();
  const previous = page.getByRole('button', { name: 'Previous' });
  await expect(previous).toBeVisible();
  await expect(page.locator('#events').getByRole('article')).toBeInViewport();
  await previous.click();
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
});

sharedTest(
  'a drawn page stays while its module is slow, and the menu works',
  async ({ page, site }) => {
    await addPages(site);
    const release = await openWithout(page, '/blogs', '**/modules/**/*.js');

    await page.getByRole('button', { name: 'Show More' }).click();
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(page.getByRole('listitem').getByRole('link', { name: 'Log In' })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('word...');

    release();
    await expect(page.getByRole('main')).toContainText('The end');
  },
);

test('a team’s own mf-public releases and rolls back, and only browsers run it', async ({
  page,
  site,
}) => {
  const routes = [{ path: '/', component: './src/page.tsx', access: 'anyone' }];
  await publishModule(site, { name: 'mf-public', version: '2', declaration: { routes } });

  const sent = await (await page.goto('/'))!.text();
  expect(sent).toContain('class="first-screen"');
  expect(sent).not.toContain('<main');
  await expect(page.getByRole('heading', { name: 'mf-public 2' })).toBeVisible();

  await site.call(site.admin, 'POST /platform/modules/mf-public/rollback');
  expect(await (await page.reload())!.text()).toContain('Discover Our Next Big Event');
  await expect(page.getByRole('button', { name: 'About Us' })).toBeVisible();
});
