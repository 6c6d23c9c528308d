import { samplePicture } from '../support/sample-picture';
import { expect, test } from '../support/test';
import { checkInBothLanguages, setScene } from './set-scene';

test('a project is submitted, approved, voted for at the door, and hidden again by an edit', async ({
  page,
  site,
  openBrowser,
}) => {
  const { event, hub, addHolder } = await setScene(site, page, 'Showcase');
  const sara = await addHolder('Sara');
  const phone = await openBrowser(sara);
  await phone.goto('/myTickets');
  await phone.getByRole('link', { name: 'Submit a Project' }).click();
  await phone.getByRole('button', { name: 'Submit a Project' }).click();
  await phone.getByLabel('Title').fill('Sample robot');
  await phone.getByLabel('Team').fill('فريق تجريبي');
  await phone.getByLabel('Description').fill('It waters plants.');
  await phone
    .getByLabel('Picture')
    .setInputFiles({ name: 'robot.png', mimeType: 'image/png', buffer: await samplePicture() });
  await phone.getByRole('button', { name: 'Send for Approval' }).click();
  await expect(phone.getByText('Awaiting approval')).toBeVisible();

  const visitor = await openBrowser();
  await visitor.goto(`/events/${event.id}`);
  await visitor.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(visitor.getByText('projects appear here once a host approves')).toBeVisible();
  await page.goto(`${hub}/showcase`);
  await page.getByRole('button', { name: 'Approve Sample robot' }).click();
  const card = visitor.getByRole('listitem').filter({ hasText: 'Sample robot' });
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator('img').last()).toHaveJSProperty('naturalWidth', 480);

  await phone.goto('/myTickets');
  await expect(phone.getByRole('link', { name: 'Your Project' })).toBeVisible();
  await sara.scan();
  await phone.getByRole('link', { name: 'Vote for a Project' }).click();
  await phone.getByRole('button', { name: 'Vote for Sample robot' }).click();
  await expect(card).toContainText('1 vote');
  await expect(page.getByText('Place 1')).toBeVisible();

  await phone.getByRole('button', { name: 'Edit' }).click();
  await phone.getByLabel('Description').fill('It feeds cats.');
  await phone.getByRole('button', { name: 'Send for Approval' }).click();
  await expect(card).toBeHidden();
  await page.getByRole('button', { name: 'Approve Sample robot' }).click();
  await expect(card).toContainText('It feeds cats.');

  await checkInBothLanguages(phone, 'showcase', '[aria-pressed=true]');
  await checkInBothLanguages(page, 'showcase hub', 'ol h3');
});
