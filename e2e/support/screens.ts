// Steps on the shell's own screens that many journeys take.
import { expect, type Page } from '@playwright/test';
import type { SignIn } from './api';

export async function chooseFromMenu(page: Page, label: string) {
  const menu = page.getByRole('navigation', { name: 'Site', exact: true });
  await menu.getByRole('button', { name: 'Menu' }).click();
  await menu.getByRole('listitem').getByText(label, { exact: true }).click();
}

export async function fillLogIn(page: Page, { email, password }: SignIn) {
  await expect(page.getByRole('heading', { name: 'Sign into Your Account' })).toBeVisible();
  await page.locator('[name=email]').fill(email);
  await page.locator('[name=password]').fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
}
