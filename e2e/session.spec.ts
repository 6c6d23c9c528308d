import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

test('two tabs that refresh together both stay signed in, and log out together', async ({
  context,
  site,
}) => {
  const tabs = [await context.newPage(), await context.newPage()];
  await signIn(tabs[0], await site.addAccount('user'));

  for (let round = 0; round < 3; round++) {
    await Promise.all(tabs.map((tab) => tab.goto('/myTickets')));
    for (const tab of tabs) await expect(tab.getByText('No tickets found.')).toBeVisible();
  }

  await chooseFromMenu(tabs[0], 'Log Out');
  await expect(tabs[0]).toHaveURL('/');
  await expect(tabs[1]).toHaveURL(/\/logIn/);
});

test('a public page does not wait for the session', async ({ page, site }) => {
  await site.addEvent({ title: 'Open evening' });
  await signIn(page, site.admin);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/auth/refresh', (route) => held.then(() => route.continue()));

  await page.goto('/');
  await expect(
    page.getByRole('article').getByRole('link', { name: 'Open evening', exact: true }),
  ).toBeVisible();
  release();
  await expect(page.getByRole('main').getByRole('link', { name: 'My Tickets' })).toBeVisible();
});

test('a forgotten password is reset by a link that a mail filter opened first', async ({
  page,
  site,
  openBrowser,
}) => {
  const { email } = await site.addAccount('user');
  await page.goto('/logIn');
  await page.getByRole('link', { name: 'Forgot Password?' }).click();
  await expect(page.getByRole('button', { name: 'Send Reset Link' })).toBeVisible();
  await page.locator('[name=email]').fill(email);
  await page.getByRole('button', { name: 'Send Reset Link' }).click();
  await expect(
    page.getByText('Password reset link sent. Please check your email.').first(),
  ).toBeVisible();

  const [link] = /http\S+reset-password\S+/.exec((await site.waitForMail(email, /password/i)).text);
  const filter = await openBrowser();
  await filter.goto(link);
  await expect(filter.getByRole('button', { name: 'Reset Password' })).toBeVisible();

  const password = 'a new sample password';
  await page.goto(link);
  await page.locator('[name=newPassword]').fill(password);
  await page.locator('[name=confirmPassword]').fill(password);
  await page.getByRole('button', { name: 'Reset Password' }).click();
  await expect(page.getByText('Password reset successfully.')).toBeVisible();

  await fillLogIn(page, { email, password });
  await expect(page).toHaveURL('/');
});

test('a guarded page opens by itself once a restarting server answers again', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/status of 502/);
  await signIn(page, site.admin);
  await page.goto('/admin');
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();

  await page.route('**/api/auth/refresh', (route) => route.fulfill({ status: 502 }));
  await page.reload();
  await expect(page.getByText('The site cannot be reached')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
});

test('logging out asks first, and then wipes a draft from the browser', async ({ page, site }) => {
  const stored = () =>
    page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await signIn(page, site.admin);
  await page.goto('/admin/addBlog');
  await page.locator('[name=title]').fill('Private thoughts');
  await expect(page.getByText('Draft kept on this device')).toBeVisible();

  await chooseFromMenu(page, 'Log Out');
  await expect(page.getByRole('dialog')).toContainText('You have a draft');
  expect(await stored()).toContain('foyer-private:blog-drafts');
  await page.getByRole('button', { name: 'Log out anyway' }).click();
  await expect.poll(stored).toEqual([]);
});

test('a new address, asked for on a phone, brings its code box into view', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/status of 400/);
  const sara = await site.addAccount('user');
  await page.setViewportSize({ width: 390, height: 640 });
  await signIn(page, sara);
  await page.goto('/account');
  await page.getByLabel('Email', { exact: true }).fill(`new-${sara.email}`);
  await page.getByRole('button', { name: 'Update Profile' }).click();
  await page.getByLabel('Your Password').fill(sara.password);
  await page.getByRole('button', { name: 'Continue' }).click();

  await expect(page.getByLabel('Verification Code')).toBeInViewport();
  await expect(page.getByRole('main').getByText('We sent a code to')).toBeInViewport();
});
