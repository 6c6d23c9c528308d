import type { Page } from '@playwright/test';
import { samplePicture } from './support/sample-picture';
import { expect, sharedTest, signIn, test } from './support/test';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an admin makes the site their club’s own', async ({ page, site, openBrowser }) => {
  const blue = 'rgb(29, 78, 216)';
  await signIn(page, site.admin);
  await page.goto('/admin');
  await button(page, 'Send Test Mail').click();
  await expect(page.getByText('The mail was written to a file')).toBeVisible();
  await page.getByRole('link', { name: 'Edit Club' }).click();

  const logo = { name: 'logo.png', mimeType: 'image/png', buffer: await samplePicture() };
  await field(page, 'Logo file').setInputFiles(logo);
  await expect(page.getByText('Logo saved.')).toBeVisible();
  await field(page, 'Club Name').fill('Robot Society');
  await field(page, 'Accent Colour').fill('#1D4ED8');
  await field(page, 'Current Targeting').fill('The spring robot race');
  await field(page, 'College 1').fill('College of Robotics');
  await field(page, 'College 1').press('Enter');
  await expect(page).toHaveTitle('Club · Robot Society');
  await expect(button(page, 'Save Changes')).toHaveCSS('background-color', blue);
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByText('1 of 4 done')).toBeVisible();

  const visitor = await openBrowser();
  await visitor.goto('/');
  await expect(visitor.getByRole('heading', { level: 1 })).toContainText('Robot Society');
  await expect(visitor.locator('#about')).toContainText('The spring robot race');
  await expect(visitor.locator('header img').first()).toHaveJSProperty('naturalWidth', 480);
  await visitor.goto('/signUp');
  await visitor.locator('[name=college]').selectOption('College of Robotics');
  await expect(button(visitor, 'Sign Up')).toHaveCSS('background-color', blue);
  await expect(button(visitor, 'Sign Up')).toHaveCSS('color', 'rgb(255, 255, 255)');
});

sharedTest('on a phone, an admin unfolds the menu and sees every page', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signIn(page, site.admin);
  await page.goto('/admin/settings');
  const menu = page.getByRole('navigation', { name: 'Admin Panel' });
  await button(page, 'Pages').click();
  await expect(menu.getByRole('link', { name: 'Settings' })).toBeVisible();
  for (const link of await menu.getByRole('link').all())
    await expect(link).toBeInViewport({ ratio: 1 });

  await menu.getByRole('link', { name: 'Add User' }).click();
  await expect(page.getByRole('heading', { name: 'Add User' })).toBeInViewport();
  await expect(menu.getByRole('link')).toHaveCount(0);
});

test('an admin finds somebody, promotes them and deletes them', async ({
  page,
  site,
  openBrowser,
}) => {
  const name = 'أحمد محمد الصباح';
  const theirs = await openBrowser(await site.addAccount('user', name));
  await signIn(page, site.admin);
  await page.goto('/admin');
  await field(page, 'Search users').fill('الصباح أحمد');
  await expect(page.getByRole('rowheader')).toHaveText([name]);

  await field(page, `Role of ${name}`).selectOption('Admin');
  await button(page, 'Change Role').click();
  await expect(field(page, `Role of ${name}`)).toHaveValue('admin');
  await theirs.goto('/admin/settings');
  await expect(field(theirs, 'User Name')).toHaveValue(name);

  await button(page, `Delete User ${name}`).click();
  await button(page, 'Yes, Delete').click();
  await expect(page.getByText('No users found.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Users', exact: true })).toContainText('01');
});
