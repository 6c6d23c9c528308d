import { readFile } from 'node:fs/promises';
import { expect, test } from '../support/test';
import { checkInBothLanguages, setScene } from './set-scene';

test('a scan opens feedback on the ticket, and the hub shows what is given', async ({
  page,
  site,
  openBrowser,
}) => {
  const { event, hub, addHolder } = await setScene(site, page, 'Feedback');
  const sara = await addHolder('Sara');
  const phone = await openBrowser(sara, { viewport: { width: 390, height: 844 } });
  const invitation = phone.getByRole('region', { name: 'Feedback' });
  const star = (name: string) => invitation.getByRole('button', { name });

  await phone.goto('/myTickets');
  await expect(phone.getByAltText(`QR code for ${event.title}`)).toBeVisible();
  await expect(invitation).toBeHidden();
  const openedAt = await phone.evaluate(() => performance.timeOrigin);
  await page.goto(`/qrScanner?event=${event.id}`);
  await expect(page.getByLabel('Event')).toHaveValue(event.id);
  // As a hand scanner types it.
  await page.keyboard.type(`Event ID: ${event.id}\nText: ${sara.code}\n`);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Sara');
  await expect(star('4 stars')).toBeVisible();
  expect(await phone.evaluate(() => performance.timeOrigin)).toBe(openedAt);

  await page.goto(hub);
  await page.getByRole('heading', { name: 'Modules for this event' }).scrollIntoViewIfNeeded();
  await page.getByRole('link', { name: 'See Results' }).click();
  await expect(page.getByText('No responses yet')).toBeVisible();
  await star('4 stars').click();
  await invitation.getByRole('button', { name: 'Add a Comment' }).click();
  await phone.getByRole('textbox').fill('A sample comment, مع الشكر');
  await phone.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('4.0 out of 5')).toBeVisible();
  const comments = page.getByRole('region', { name: 'Comments' });
  await expect(comments).toContainText('A sample comment, مع الشكر');

  const saving = page.waitForEvent('download');
  await comments.getByRole('button', { name: 'Export CSV' }).click();
  const sheet = await readFile(await (await saving).path(), 'utf8');
  expect(sheet).toContain('A sample comment, مع الشكر');
  expect(sheet).not.toMatch(/Sara|\d:\d\d/);

  await phone.goto(`/events/${event.id}`);
  await star('2 stars').click();
  await expect(page.getByText('2.0 out of 5')).toBeVisible();

  await phone.goto('/myTickets');
  await checkInBothLanguages(phone, 'feedback on a ticket', 'text=A sample comment');
  await checkInBothLanguages(page, 'feedback results', 'text=A sample comment');
});
