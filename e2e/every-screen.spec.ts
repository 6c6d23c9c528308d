import { fullPathOf, SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { checkScreen } from './support/check-screen';
import { installFakeCamera } from './support/fake-camera';
import { setFullScene } from './support/full-scene';
import { expect, signIn, test } from './support/test';

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 300_000 });

/** Every page in the registry, so that a new route is checked without being listed here. */
async function pathsOf(site, isWanted) {
  const { modules } = await site.call(undefined, 'GET /platform/registry');
  const routes = modules.flatMap(({ routes }) => routes).filter(({ access }) => isWanted(access));
  expect(routes).not.toEqual([]);
  return [...new Set<string>(routes.map(fullPathOf))];
}

async function checkAll(page, paths, { event, posts }) {
  for (const path of paths) {
    const records = path.startsWith('/blog/') ? posts : [event];
    for (const { id, blogType = '' } of records) {
      await page.goto(
        path.includes(':id') ? path.replace(':id', id) : `${path}?id=${id}&token=sample`,
      );
      await checkScreen(page, `${path} ${blogType}`);
    }
  }
}

test('every public screen is accessible and fits a phone', async ({ page, site, allowErrors }) => {
  allowErrors(/status of 404.*\/nowhere/, /status of 400.*token=sample/);
  const paths = await pathsOf(site, (access) => access === 'anyone');
  await checkAll(
    page,
    [...paths, ...Object.values(SHELL_PATHS), '/nowhere'],
    await setFullScene(site),
  );

  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await checkScreen(page, 'menu');
});

test('every signed-in screen is accessible and fits a phone', async ({ page, site }) => {
  const scene = await setFullScene(site);
  await installFakeCamera(page);
  await signIn(page, site.admin);
  await checkAll(page, await pathsOf(site, (access) => access.includes('admin')), scene);

  await signIn(page, await site.addAccount('member'));
  await checkAll(page, await pathsOf(site, (access) => String(access) === 'member'), scene);
});

test('empty lists, field errors and dialogs are accessible too', async ({ page, site }) => {
  await signIn(page, site.admin);
  for (const path of ['/', '/blogs', '/myTickets', '/admin/allEvents', '/admin/allBlogs']) {
    await page.goto(path);
    await checkScreen(page, `empty ${path}`);
  }

  await page.goto('/admin/addEvent');
  await page.getByRole('button', { name: 'Create Event' }).click();
  await expect(page.getByText('Event title is required')).toBeVisible();
  await checkScreen(page, 'field errors');

  await setFullScene(site);
  for (const [path, name] of [
    ['/admin/allEvents', /^Delete/],
    ['/admin/allBlogs', /^Edit/],
  ] as const) {
    await page.goto(path);
    const opener = page.getByRole('button', { name }).first();
    await opener.press('Enter');
    await expect(page.getByRole('dialog').or(page.getByRole('alertdialog'))).toBeVisible();
    await checkScreen(page, `dialog ${path}`);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
});
