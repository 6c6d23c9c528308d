import { readFile } from 'node:fs/promises';
import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, test } from './support/test';

test('a scanner edits their account, takes their data and leaves, and the log forgets them', async ({
  page,
  site,
}) => {
  const scanner = await site.addAccount('scanner');
  const password = 'a new password';
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await signIn(page, scanner);
  await page.goto('/');
  await chooseFromMenu(page, 'My Account');

  await page.getByLabel('Full Name').fill('Zedekiah');
  await press('Update Profile');
  await expect(page.getByText('Profile updated successfully')).toBeVisible();

  await page.getByLabel('Current Password').fill(scanner.password);
  await page.getByLabel('New Password').fill(password);
  await page.getByLabel('Confirm Password').fill(password);
  await press('Change Password');
  await expect(page.getByText('Password changed.')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download My Data')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).account.name).toBe('Zedekiah');

  await press('Sign Out Everywhere');
  await press('Yes, Sign Out');
  await expect(page).toHaveURL('/');
  await page.goto('/account');
  await fillLogIn(page, { email: scanner.email, password });

  await press('Delete My Account');
  await press('Yes, Delete');
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');

  await page.goto('/admin/audit');
  await fillLogIn(page, site.admin);
  await page.getByRole('searchbox').fill('password');
  await expect(page.getByRole('table').locator('tbody tr')).toHaveText([
    /Deleted userChange a passwordDeleted userpassword$/,
  ]);
});
