import type { Locator, Page } from '@playwright/test';
import { installFakeCamera } from './support/fake-camera';
import type { SharedSite } from './support/shared-site';
import { expect, sharedTest as test, signIn } from './support/test';

const ADMITTED = 'Ticket used successfully';
const ALREADY_USED = 'Ticket already used';

test.use({ reducedMotion: 'reduce' });

const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

async function fill(page: Page, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields))
    await page.locator(`form [name="${name}"]`).fill(value);
}

/** A student whom an admin lets create events fills in the form. Gives the event's public address. */
async function createAsHost(page: Page, site: SharedSite, giveShape: () => Promise<void>) {
  const host = await site.addAccount('user', 'Sample host');
  await site.call(site.admin, `PUT /user/${host.id}`, { mayCreateEvents: true });
  await signIn(page, host);
  await page.goto('/manage/events');
  await page.getByRole('link', { name: 'Add Event' }).first().click();
  await fill(page, {
    title: 'Sample event',
    date: `${new Date().getFullYear() + 1}-03-02T18:00`,
    description: 'A sample.',
    location: 'Main hall',
    price: '0',
    capacity: '40',
  });
  await giveShape();
  await press(page, 'Create Event');
  await expect(page.getByRole('heading', { level: 1, name: 'Sample event' })).toBeVisible();
  const id = page.url().split('/').at(-1);
  return { id, path: `/events/${id}` };
}

async function saveQr(within: Page | Locator, page: Page) {
  const source = await within
    .getByRole('img', { name: /^QR code/ })
    .evaluate((image: HTMLImageElement) => image.src);
  return (await page.request.get(source)).body();
}

/** Gives a function that holds a QR up to the page's camera, and expects words in the verdict. */
async function addCamera(page: Page) {
  const camera = await installFakeCamera(page);
  const verdict = page.getByRole('region', { name: 'Verdict' });
  return async (qr: Buffer, ...words: string[]) => {
    await expect(page.getByText('Scan QR Code')).toBeVisible();
    await camera.show(qr);
    for (const text of words) await expect(verdict).toContainText(text);
    await camera.clear();
    await page.keyboard.press('Escape');
    await expect(verdict).toBeHidden();
  };
}

async function openHostsDoor(page: Page) {
  const scan = await addCamera(page);
  await page.reload();
  await page.getByRole('link', { name: 'Door', exact: true }).click();
  await page.getByRole('link', { name: 'Open the scanner' }).click();
  return scan;
}

test('a weekly workshop admits one ticket once to each session', async ({
  page,
  site,
  openBrowser,
}) => {
  const event = await createAsHost(page, site, async () => {
    await page.getByText('Repeats and sessions').click();
    await page.getByLabel('Repeats').selectOption('weekly');
    await page.getByLabel('Number of Sessions').fill('6');
  });

  const student = await openBrowser(await site.addAccount('user', 'Sample learner'));
  await student.goto(event.path);
  await expect(student.getByText('Week 6')).toBeVisible();
  await student.getByRole('link', { name: 'Join Event' }).click();
  const qr = await saveQr(student, student);
  await student.close();

  const scan = await openHostsDoor(page);
  await scan(qr, ADMITTED, 'Sample learner', 'Week 1');
  await scan(qr, ALREADY_USED, 'Week 1');
  await page.getByLabel('Session', { exact: true }).selectOption({ index: 1 });
  await scan(qr, ADMITTED, 'Week 2');
  await scan(qr, ALREADY_USED, 'Week 2');

  await page.goto(`/manage/events/${event.id}/door`);
  const row = page.getByRole('row', { name: 'Sample learner' });
  await expect(row.getByRole('img', { name: 'Arrived' })).toHaveCount(2);
  await expect(row.getByRole('img', { name: 'Not checked in' })).toHaveCount(4);
});

test('a hackathon approves and declines in bulk, and admits whom it chose', async ({
  page,
  site,
  openBrowser,
}) => {
  const event = await createAsHost(page, site, async () => {
    await page.getByLabel('Needs Approval').check();
    const questions = { longText: 'Your idea', choices: 'Your skills', link: 'Your work' };
    for (const [index, [kind, label]] of Object.entries(questions).entries()) {
      await press(page, 'Add Question');
      await fill(page, { [`questions.${index}.label`]: label });
      await page.getByLabel('Answer Type').last().selectOption(kind);
    }
    await fill(page, { 'questions.1.choices': 'Web\nDesign\nData' });
  });

  async function apply(name: string, idea: string) {
    const student = await openBrowser(await site.addAccount('user', name));
    await student.goto(event.path);
    await student.getByRole('link', { name: 'Apply', exact: true }).click();
    await student.getByLabel('Your idea').fill(idea);
    for (const skill of ['Web', 'Data']) await student.getByLabel(skill, { exact: true }).check();
    await student.getByLabel('Your work').fill('https://example.com/sample');
    await press(student, 'Apply to join');
    await expect(student.getByText('Your application is with the hosts.')).toBeVisible();
    return student;
  }
  const chosen = await apply('Sample Amal', 'A map of free rooms.');
  const declined = await apply('Sample Badr', 'Coffee by drone.');
  const [{ id: ticketTypeId }] = (await site.call(undefined, `GET ${event.path}`)).data.ticketTypes;
  for (const name of ['Sample Dana', 'Sample Fahad'])
    await site.addTicket(await site.addAccount('user', name), event, { ticketTypeId });

  await page.reload();
  await expect(page.getByText('4 applications wait for a decision.')).toBeVisible();
  await page.getByRole('link', { name: 'Review' }).click();
  await press(page, 'Unfold answers');
  const amal = page.getByRole('listitem').filter({ hasText: 'Sample Amal' });
  await expect(amal).toContainText(/A map of free rooms\..*Web.*Data.*example\.com\/sample/);

  async function decide(decision: string, names: string[], message: string) {
    for (const name of names) await page.getByLabel(`Select ${name}`).check();
    await press(page, decision);
    const dialog = page.getByRole('dialog', { name: `${decision} 2 applications?` });
    await dialog.getByLabel('Message').fill(message);
    await press(dialog, decision);
    await expect(page.getByLabel(`Select ${names[0]}`)).toBeHidden();
  }
  await decide('Approve', ['Sample Amal', 'Sample Dana'], 'Bring a charger.');
  await decide('Decline', ['Sample Badr', 'Sample Fahad'], 'No drones indoors.');
  await expect(page.getByText('No application waits for a decision.')).toBeVisible();

  await declined.reload();
  await expect(declined.getByText('Your application was not accepted this time.')).toBeVisible();
  await expect(declined.getByText('No drones indoors.')).toBeVisible();
  await chosen.reload();
  const qr = await saveQr(chosen, chosen);
  await Promise.all([chosen.close(), declined.close()]);

  const scan = await openHostsDoor(page);
  await scan(qr, ADMITTED, 'Sample Amal');
});

test('a gala sells by type and by code, and door staff admit a guest until removed', async ({
  page,
  site,
  openBrowser,
  allowErrors,
}) => {
  allowErrors(/status of 403.*\/door\//);
  const event = await createAsHost(page, site, async () => {
    await page.getByText('Ticket types and guests').click();
    // The first press lists the type that the price describes, too.
    await press(page, 'Add Ticket Type');
    await press(page, 'Add Ticket Type');
    const prices = { 'Early bird': '6', Regular: '9', Mentor: '0' };
    for (const [index, [name, price]] of Object.entries(prices).entries()) {
      await fill(page, {
        [`ticketTypes.${index}.name`]: name,
        [`ticketTypes.${index}.price`]: price,
      });
    }
    for (const [name, label, value] of [
      ['Early bird', 'Quota', '2'],
      ['Mentor', 'Access Code', 'THANKS'],
    ]) {
      const type = page.getByRole('group', { name, exact: true });
      await type.getByText('Quota, sale times and access').click();
      await type.getByLabel(label).fill(value);
    }
    await page.getByLabel('Guests for Each Holder').selectOption('1');
  });
  const volunteer = await site.addAccount('user');
  const door = await openBrowser(volunteer);
  const scan = await addCamera(door);
  await door.goto('/myTickets');
  await expect(door.getByRole('heading', { level: 1 })).toBeVisible();
  await press(page, 'Add to the Team');
  await page.getByLabel('Email').fill(volunteer.email);
  await press(page, 'Add');
  const remove = page.getByRole('button', { name: `Remove ${volunteer.email}` });
  await expect(remove).toBeVisible();

  async function startJoining(name: string) {
    const student = await openBrowser(await site.addAccount('user', name));
    await student.goto(event.path);
    await student.getByRole('link', { name: 'Join Event' }).click();
    await expect(student.getByRole('radio')).toHaveCount(2);
    return student;
  }
  const holder = await startJoining('Sample holder');
  await holder.getByRole('radio', { name: 'Early bird' }).check();
  await press(holder, 'Add a guest');
  await holder.getByLabel('Name of guest 1').fill('Sample companion');
  await press(holder, 'REGISTER IN THE EVENT');
  const holdersQr = await saveQr(holder, holder);
  await press(holder, 'Show Ticket of Sample companion');
  const guestsQr = await saveQr(holder.getByRole('dialog'), holder);

  const mentor = await startJoining('Sample teacher');
  await expect(mentor.getByRole('radio', { name: /Early bird.*Sold out/ })).toBeVisible();
  await press(mentor, 'Have an access code?');
  await mentor.getByLabel('Access code').fill('THANKS');
  await press(mentor, 'Use code');
  await expect(mentor.getByRole('radio', { name: 'Mentor' })).toBeChecked();
  await press(mentor, 'REGISTER IN THE EVENT');
  const mentorsQr = await saveQr(mentor, mentor);
  await Promise.all([holder.close(), mentor.close()]);

  // With a duty elsewhere, the scanner stays open after the removal.
  const other = await site.addEvent({ title: 'Another sample' });
  await site.call(site.admin, `PUT /events/${other.id}/staff/${volunteer.id}`, { role: 'door' });
  // As a link does, so that the session is still the one from before the duty.
  await door.evaluate(() => {
    history.pushState({}, '', '/qrScanner');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await door.getByRole('combobox').selectOption(event.id);
  await scan(holdersQr, ADMITTED, 'Sample holder', 'Early bird', '6.000');
  await scan(guestsQr, ADMITTED, 'Sample companion', 'Guest of Sample holder', '6.000');
  await scan(mentorsQr, ADMITTED, 'Sample teacher', 'Mentor');

  await remove.click();
  await press(page, 'Yes, Remove');
  await expect(door.getByRole('option')).toContainText(['Another sample']);
  await expect(door.getByRole('option', { name: 'Sample event' })).toHaveCount(0);
});
