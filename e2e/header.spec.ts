import { expect, sharedTest as test, signIn } from './support/test';

test('a phone has one menu button, which rests in the header', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const path of ['/blogs?lang=en', '/blogs?lang=ar']) {
    await page.goto(path);
    await expect(page.locator('.lucide-menu:visible')).toHaveCount(1);
    const logIn = page.getByRole('banner').locator('a[href^="/logIn"]');
    await logIn.click({ trial: true });
    const header = await page.getByRole('banner').boundingBox();
    const menu = await page.locator('button:has(.lucide-menu)').boundingBox();
    expect(menu.y + menu.height).toBeLessThanOrEqual(header.height);
  }
});

test('a signed-in person’s header never says Log In, and does not move', async ({ page, site }) => {
  await signIn(page, await site.addAccount('user'));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/blogs', { waitUntil: 'commit' });

  const header = page.getByRole('banner');
  const events = header.getByRole('link', { name: 'Events' });
  await expect(events).toBeVisible();
  await expect(header.getByText('Log In')).toBeHidden();
  await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))),
  );
  const before = await events.boundingBox();

  release();
  await header.getByRole('button', { name: /^Signed in as/ }).press('Enter');
  expect(await events.boundingBox()).toEqual(before);
  await header.getByRole('link', { name: 'My Tickets' }).click();
  await header.getByRole('button', { name: /^Signed in as/ }).click();
  await header.getByRole('button', { name: 'Log Out' }).click();
  await expect(header.getByRole('link', { name: 'Log In' })).toBeVisible();
});
