import { expect, signIn, sharedTest as test } from './support/test';

test('a cancelled seat goes to the first in line', async ({ page, site, openBrowser }) => {
  const event = await site.addEvent({ capacity: 1 });
  const [first, second] = await Promise.all([
    site.addAccount('user').then(openBrowser),
    site.addAccount('user').then(openBrowser),
  ]);

  await signIn(page, site.admin);
  await page.goto(`/admin/allEvents/editEvent?id=${event.id}`);
  await page.getByText('Registration times and questions').click();
  await page.getByRole('button', { name: 'Add Question' }).click();
  await page.getByLabel('Question 1', { exact: true }).fill('Student number');
  await page.getByLabel('Required').check();
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page).toHaveURL('/admin/allEvents');

  await first.goto(`/eventDetails?id=${event.id}`);
  await first.getByLabel('Student number').fill('2041');
  await first.getByRole('button', { name: 'REGISTER IN THE EVENT' }).click();
  await expect(first.getByText('Your seat is saved.')).toBeVisible();
  await first.goto('/myTickets');

  await second.goto(`/events/${event.id}`);
  await second.getByRole('link', { name: 'Join the waitlist' }).click();
  await second.getByLabel('Student number').fill('2042');
  await second.getByRole('button', { name: 'Join the waitlist' }).click();
  await expect(second.getByText('You are number 1 on the waitlist.')).toBeVisible();
  await second.goto('/myTickets');
  await expect(second.getByText('Number 1 in line')).toBeVisible();

  await first.getByRole('button', { name: 'Cancel Ticket' }).click();
  await first.getByRole('button', { name: 'Yes, Cancel It' }).click();
  await expect(first.getByText('No tickets found.')).toBeVisible();

  // Coming back to the tab asks at once.
  await second.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(second.getByRole('img', { name: 'QR code for Sample event' })).toBeVisible();
  await expect(second.getByText('Number 1 in line')).toBeHidden();
});
