import { readFile } from 'node:fs/promises';
import { expect, signIn, sharedTest as test } from './support/test';

test('an organiser runs an event’s list on a phone, and exports it', async ({ page, site }) => {
  const questions = JSON.stringify([{ label: 'Diet', kind: 'text' }]);
  const event = await site.addEvent({ title: 'Hack night', price: 1.25, questions });
  for (const name of ['فاطمة', 'Omar'])
    await site.addTicket(await site.addAccount('user', name), event);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const rows = page.getByRole('list', { name: 'Attendees' }).getByRole('listitem');

  await page.setViewportSize({ width: 390, height: 844 });
  await signIn(page, site.admin);
  await page.goto('/admin/allEvents');
  await page.getByRole('link', { name: 'Attendees of Hack night' }).click();

  await press('Check in: Omar');
  await press('Undo check-in: Omar');
  await press('Remove Omar');
  await press('Yes, Remove');
  await expect(rows).toHaveText([/فاطمة/]);

  await press('Add walk-in');
  await page.getByLabel('Name', { exact: true }).fill('=1+1');
  await page.getByLabel('Diet').fill('Vegan');
  await press('Add');
  await expect(rows).toHaveText([/=1\+1.*Walk-in.*Vegan.*Arrived.*KWD 1.250 paid/, /فاطمة/]);
  await page.getByRole('searchbox').fill('فاطمه');
  await expect(rows).toHaveText([/فاطمة.*Not arrived/]);

  const [file] = await Promise.all([page.waitForEvent('download'), press('Export CSV')]);
  expect(file.suggestedFilename()).toBe('Hack night attendees.csv');
  expect(await readFile(await file.path(), 'utf8')).toMatch(
    /^\uFEFFName,.*\r\nفاطمة,.*"\t\+96551234567",.*Not paid.*\r\n"\t=1\+1",.*Vegan.*,Paid,.*\r\n$/,
  );

  await page.goto('/admin');
  await expect(page.getByRole('region', { name: 'Turnout per event' })).toContainText('1 of 2');
  const [users] = await Promise.all([page.waitForEvent('download'), press('Export Excel')]);
  expect(users.suggestedFilename()).toBe('users.xlsx');
});
