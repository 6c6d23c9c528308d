import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chooseFromMenu } from './support/screens';
import { FOYER_BIN } from './support/server-process';
import { expect, sharedTest, signIn, test } from './support/test';

// One page of each module, who opens it, and a text that only that module draws.
const PAGES = {
  'mf-public': { role: 'member', path: '/', text: 'Discover Our Next Big Event' },
  'mf-tickets': { role: 'member', path: '/myTickets', text: 'No tickets found.' },
  'mf-scanner': { role: 'member', path: '/qrScanner', text: 'Select an Event' },
  'mf-member': { role: 'member', path: '/member', text: 'Member Panel' },
  'mf-admin': { role: 'admin', path: '/admin', text: 'Admin Panel' },
};
const FAILED = 'This page could not be loaded';

function watchModules(page) {
  const fetched = new Set<string>();
  page.on('request', (request) => {
    const name = /\/modules\/([^/]+)/.exec(request.url())?.[1];
    if (name) fetched.add(name);
  });
  return fetched;
}

sharedTest('a module is fetched only when one of its pages is opened', async ({ page }) => {
  const fetched = watchModules(page);
  await page.goto('/admin');
  await expect(page.getByRole('button', { name: 'Sign In' })).toBeVisible();
  await page.goto('/logIn', { waitUntil: 'networkidle' });
  expect([...fetched]).toEqual([]);

  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByText('No events found')).toBeVisible();
  expect([...fetched]).toEqual(['mf-public']);
});

test('the built shell names no module and none of their routes', async () => {
  const dir = join(FOYER_BIN, '../../shell/dist/assets');
  const scripts = (await readdir(dir)).filter((name) => name.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  for (const name of scripts) {
    const code = await readFile(join(dir, name), 'utf8');
    expect(
      code.match(
        /mf[-_](public|tickets|scanner|admin|member)|["`]\/(myTickets|qrScanner|admin|member)/g,
      ),
    ).toBeNull();
  }
});

for (const missing of Object.keys(PAGES)) {
  test(`with ${missing} missing the others work, and trying again recovers`, async ({
    site,
    openBrowser,
    allowErrors,
  }) => {
    allowErrors(new RegExp(`/modules/${missing}/`));
    const browsers = {
      member: await openBrowser(await site.addAccount('member')),
      admin: await openBrowser(site.admin),
    };
    for (const page of Object.values(browsers)) {
      await page.route(`**/modules/${missing}/**`, (route) => route.fulfill({ status: 404 }));
    }

    for (const [name, { role, path, text }] of Object.entries(PAGES)) {
      await browsers[role].goto(path);
      await expect(browsers[role].locator('body')).toContainText(name === missing ? FAILED : text);
    }

    const { role, path, text } = PAGES[missing];
    const page = browsers[role];
    await page.goto(path);
    await expect(page.getByText(FAILED)).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('body')).toContainText(text);
  });
}

const FAULTS = {
  hangs: () => {},
  throws: async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll(
      '.useUser)()',
      '.useUser)().no.such',
    );
    await route.fulfill({ contentType: 'text/javascript', body });
  },
};

for (const [fault, handler] of Object.entries(FAULTS)) {
  test(`a module that ${fault} leaves the menu working, and trying again recovers`, async ({
    page,
    site,
    allowErrors,
  }) => {
    allowErrors(/\/modules\/mf-tickets\//);
    await signIn(page, site.admin);
    await page.route('**/modules/mf-tickets/**/*.js', handler);
    await page.goto('/');

    await chooseFromMenu(page, 'My Tickets');
    await expect(page.getByText(FAILED)).toBeVisible({ timeout: 30_000 });
    await chooseFromMenu(page, 'Admin');
    await expect(page.locator('body')).toContainText(PAGES['mf-admin'].text);

    await chooseFromMenu(page, 'My Tickets');
    await expect(page.getByText(FAILED)).toBeVisible({ timeout: 30_000 });
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText(PAGES['mf-tickets'].text)).toBeVisible();
  });
}

sharedTest(
  'a page looks the same whichever modules were visited before it',
  async ({ site, openBrowser }) => {
    const stylesAfter = async (...visits: string[]) => {
      const page = await openBrowser(site.admin, { reducedMotion: 'reduce' });
      await page.goto('/server-error');
      const seen = {};
      for (const label of visits) {
        await chooseFromMenu(page, label);
        await expect(page.locator('body')).toContainText(SETTLED[label]);
        await page.mouse.move(0, 0);
        seen[label] = await page.locator('main').evaluate(describeStyles);
      }
      return seen;
    };
    const SETTLED = {
      Home: 'No events found',
      'My Tickets': 'No tickets found.',
      Admin: 'All Tickets',
      'QR Scanner': 'Select an Event',
    };
    const describeStyles = (main: Element) =>
      Object.fromEntries(
        [...main.querySelectorAll('h1, h2, a, select')].map((element) => {
          const { color, fontSize, fontWeight, padding, display, borderRadius } =
            getComputedStyle(element);
          return [
            element.outerHTML,
            [color, fontSize, fontWeight, padding, display, borderRadius].join(' '),
          ];
        }),
      );

    const order = ['Home', 'My Tickets', 'QR Scanner', 'Admin'];
    const [forwards, backwards] = [
      await stylesAfter(...order),
      await stylesAfter(...order.toReversed()),
    ];
    for (const label of order) {
      // A part that loads late may be in only one of the two.
      const inBoth = Object.keys(forwards[label]).filter((element) => element in backwards[label]);
      expect(inBoth).not.toEqual([]);
      for (const element of inBoth)
        expect(backwards[label][element], element).toBe(forwards[label][element]);
    }
  },
);

sharedTest(
  'a hovered link’s page opens from the data fetched ahead, though its code failed then',
  async ({ page, site, allowErrors }) => {
    allowErrors(/\/modules\/mf-public\//);
    await site.addEvent();
    await page.goto('/', { waitUntil: 'networkidle' });
    const link = page.locator('h3 a[href^="/events/"]').first();
    const [path, title] = [await link.getAttribute('href'), await link.textContent()];
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    // The reply must not run out while a busy machine gets to the click.
    await page.clock.setFixedTime(Date.now());

    await page.route('**/modules/**', (route) => route.abort());
    await Promise.all([
      page.waitForEvent('requestfailed'),
      page.waitForResponse(`**/api${path}`),
      link.hover(),
    ]);
    await page.unrouteAll({ behavior: 'wait' });
    await link.click();

    await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
    expect(asked.filter((one) => one.startsWith('/api/'))).toEqual([`/api${path}`]);
  },
);
