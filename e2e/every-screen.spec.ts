import { fullPathOf, SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { checkScreen } from './support/check-screen';
import { installFakeCamera } from './support/fake-camera';
import { setFullScene } from './support/full-scene';
import { browseIn, inArabic, inEnglish, PSEUDO_LANGUAGE } from './support/languages';
import { lendAt, publishLending } from './support/sample-lending';
import { expect, signIn, test } from './support/test';

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 300_000 });

const LANGUAGES = PSEUDO_LANGUAGE
  ? { [PSEUDO_LANGUAGE]: inEnglish }
  : { en: inEnglish, ar: inArabic };

async function inEachLanguage(page, check: (say: typeof inEnglish) => Promise<void>) {
  for (const [code, say] of Object.entries(LANGUAGES)) {
    await browseIn(page.context(), code);
    await check(say);
    await expect(page.locator('html')).toHaveAttribute('lang', code);
  }
}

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
    const named = path.replace(':name', 'lending').replace(':collection', 'items');
    for (const { id, blogType = '' } of records) {
      await page.goto(
        named.includes(':id') ? named.replace(':id', id) : `${named}?id=${id}&token=sample`,
      );
      await checkScreen(page, `${path} ${blogType}`);
    }
  }
}

test('every public screen is accessible and fits a phone', async ({ page, site, allowErrors }) => {
  allowErrors(/status of 404.*\/nowhere/, /status of 400.*token=sample/);
  const paths = await pathsOf(site, (access) => access === 'anyone');
  const scene = await setFullScene(site);
  await inEachLanguage(page, async (say) => {
    await checkAll(page, [...paths, ...Object.values(SHELL_PATHS), '/nowhere'], scene);
    await page.getByRole('button', { name: say('Menu') }).click();
    await checkScreen(page, 'menu');
  });
});

test('every signed-in screen is accessible and fits a phone', async ({ page, site }) => {
  const scene = await setFullScene(site);
  await publishLending(site);
  await lendAt(site, scene.event, scene.event.title);
  await installFakeCamera(page);
  await signIn(page, site.admin);
  const admins = await pathsOf(site, (access) =>
    Array.isArray(access) ? access.includes('admin') : access !== 'anyone',
  );
  await inEachLanguage(page, () => checkAll(page, admins, scene));

  await signIn(page, await site.addAccount('member'));
  const members = await pathsOf(site, (access) => String(access) === 'member');
  await inEachLanguage(page, async (say) => {
    await checkAll(page, members, scene);
    // The admin has a ticket, and so was shown no form.
    await page.goto(`/eventDetails?id=${scene.event.id}`);
    await page.getByRole('button', { name: say('Add a guest') }).click();
    await checkScreen(page, 'order form');
  });
});

test('empty lists, field errors and dialogs are accessible too', async ({ page, site }) => {
  await signIn(page, site.admin);
  await inEachLanguage(page, async (say) => {
    for (const path of ['/', '/blogs', '/myTickets', '/admin/allEvents', '/admin/allBlogs']) {
      await page.goto(path);
      await checkScreen(page, `empty ${path}`);
    }

    await page.goto('/admin/addEvent');
    await page.getByRole('button', { name: say('Create Event') }).click();
    await expect(page.getByText(say('Event title is required'))).toBeVisible();
    await checkScreen(page, 'field errors');
  });

  const hub = `/manage/events/${(await setFullScene(site)).event.id}`;
  await inEachLanguage(page, async (say) => {
    for (const [path, name] of [
      ['/admin/allEvents', say('Delete {title}')],
      ['/admin/allBlogs', say('Edit')],
      [hub, say('Add to the Team')],
      [`${hub}/people`, say('Invite or add')],
    ] as const) {
      await page.goto(path);
      const opener = page.getByRole('button', { name }).first();
      await opener.press('Enter');
      await expect(page.getByRole('dialog').or(page.getByRole('alertdialog'))).toBeVisible();
      await checkScreen(page, `dialog ${path}`);
      await page.keyboard.press('Escape');
      await expect(opener).toBeFocused();
    }

    await page.goto(`${hub}/people?show=applicants`);
    await page.getByRole('button', { name: say('Unfold answers') }).click();
    await page.getByRole('checkbox', { name: say('Select this page') }).check();
    await checkScreen(page, 'applicants');
  });
});
