import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

const NO_PERMISSION = 'You do not have permission to access this link.';
const MEMBERS_ONLY_BLOG = 'Members are only allowed to access blog-related pages.';

const AREAS = {
  tickets: ['/myTickets', '/eventDetails?id=EVENT'],
  door: ['/qrScanner'],
  member: ['/member', '/member/addBlog', '/member/allBlogs'],
  admin: [
    '/admin',
    '/admin/settings',
    '/admin/addBlog',
    '/admin/allBlogs',
    '/admin/addUser',
    '/admin/addEvent',
    '/ADMIN/allevents',
    '/admin/allEvents/editEvent?id=EVENT',
  ],
  hub: ['/manage/events/EVENT'],
};

// Where each role ends up: `true` lets it in, and a path is where it is sent with its toast.
const ROLES = {
  user: {
    menu: ['Home', 'My Tickets', 'My Account', 'العربية', 'Log Out'],
    toast: NO_PERMISSION,
    areas: { tickets: true, door: '/', member: '/', admin: '/', hub: '/' },
  },
  scanner: {
    menu: ['Home', 'QR Scanner', 'My Account', 'العربية', 'Log Out'],
    toast: NO_PERMISSION,
    areas: { tickets: '/', door: true, member: '/', admin: '/qrScanner', hub: '/' },
  },
  member: {
    menu: ['Home', 'My Tickets', 'QR Scanner', 'Member', 'My Account', 'العربية', 'Log Out'],
    toast: MEMBERS_ONLY_BLOG,
    areas: { tickets: true, door: true, member: true, admin: '/qrScanner', hub: '/' },
  },
  admin: {
    menu: [
      'Home',
      'My Tickets',
      'QR Scanner',
      'My Events',
      'Admin',
      'My Account',
      'العربية',
      'Log Out',
    ],
    toast: NO_PERMISSION,
    areas: { tickets: true, door: true, member: '/', admin: true, hub: true },
  },
} as const;

const inHub = (path) => path.replace(/^.*editEvent\?id=(.*)/, '/manage/events/$1/settings');

async function expectMenu(page, entries) {
  const menu = page.getByRole('navigation', { name: 'Site', exact: true });
  await menu.getByRole('button', { name: 'Menu' }).press('Enter');
  await expect(menu.getByRole('listitem')).toHaveText(entries);
  await page.keyboard.press('Tab');
  await expect(menu.getByRole('link', { name: 'Home' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(menu.getByRole('list')).toBeHidden();
}

for (const [role, { menu, toast, areas }] of Object.entries(ROLES)) {
  test(`the ${role} role has its own menu, and enters only its own routes`, async ({
    page,
    site,
  }) => {
    const event = await site.addEvent();
    await signIn(page, await site.addAccount(role));
    await page.goto('/logIn');
    await expect(page).toHaveURL('/');
    await expectMenu(page, menu);

    for (const [area, outcome] of Object.entries(areas)) {
      for (const path of AREAS[area].map((path) => path.replace('EVENT', event.id))) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
        await expect(page).toHaveURL(outcome === true ? inHub(path) : outcome);
        await expect(page.getByText(toast)).toHaveCount(outcome === true ? 0 : 1);
      }
    }
  });
}

test('a visitor is sent to log in, and then on to the page they wanted', async ({ page, site }) => {
  const event = await site.addEvent();
  for (const path of Object.values(AREAS)
    .flat()
    .map((path) => path.replace('EVENT', event.id))) {
    await page.goto(path);
    await expect(page).toHaveURL(`/logIn?next=${encodeURIComponent(path)}`);
  }
  await expectMenu(page, ['Home', 'Log In', 'Sign Up', 'العربية']);

  await page.goto('/admin/addUser?from=mail');
  await fillLogIn(page, site.admin);
  await expect(page).toHaveURL('/admin/addUser?from=mail');
});

test('a log-in link cannot lead off the site', async ({ page, site }) => {
  await page.goto('/logIn?next=//example.com');
  await fillLogIn(page, site.admin);
  await expect(page).toHaveURL('/');
});

test('the error pages lead home, and each new route starts at its top', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 404.*\/nowhere/);
  await page.setViewportSize({ width: 390, height: 300 });
  await page.goto('/server-error');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { name: 'Oops! Page Not Found' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page.getByText('No events found')).toBeAttached();

  // Both pages are loaded by now, so no short waiting screen moves the scroll position instead.
  const signUp = page.getByRole('heading', { name: 'Create Your Account here' });
  await chooseFromMenu(page, 'Sign Up');
  await expect(signUp).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 200, behavior: 'instant' }));
  expect(await page.evaluate(() => scrollY)).toBe(200);
  await chooseFromMenu(page, 'Home');
  await expect(signUp).toBeHidden();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
