import { OFFLINE_ERRORS } from './support/offline';
import { fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

const ARABIC_FILE = /\/ar-[^/]+\.js|arabic/;

test('the switch keeps the address, and the choice follows the account', async ({
  page,
  context,
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS);
  const person = await site.addAccount('user');
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await signIn(page, person);
  await page.goto('/myTickets?from=mail');
  const toArabic = page.getByRole('banner').getByRole('link', { name: 'العربية' });
  await expect(toArabic).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(requested.filter((url) => ARABIC_FILE.test(url))).toEqual([]);

  await context.setOffline(true);
  await toArabic.click();
  await expect(page.getByText('Changing the language needs a connection.')).toBeVisible();
  await context.setOffline(false);

  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await toArabic.press('Enter');
  await saved;
  await expect(page).toHaveURL('/myTickets?from=mail&lang=ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(requested.filter((url) => ARABIC_FILE.test(url))).not.toEqual([]);

  const laptop = await openBrowser();
  await laptop.goto('/logIn?next=/myTickets');
  await fillLogIn(laptop, person);
  await expect(laptop).toHaveURL('/myTickets');
  expect(await laptop.locator('html').getAttribute('lang')).toBe('ar');
});

test('a page whose catalog does not arrive still works', async ({ page, allowErrors }) => {
  allowErrors(OFFLINE_ERRORS);
  await page.route('/assets/ar-*.js', (route) => route.abort());
  await page.goto('/?lang=ar');

  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Home', exact: true })).toBeVisible();
});
