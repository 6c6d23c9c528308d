import type { Page } from '@playwright/test';
import { samplePicture } from './support/sample-picture';
import { fillLogIn } from './support/screens';
import { expect, sharedTest, signIn, test } from './support/test';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function update(page: Page) {
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByRole('heading', { name: 'All Events' })).toBeVisible();
}

sharedTest(
  'seats that sell while Edit Event is open stay sold',
  async ({ page, site, allowErrors }) => {
    allowErrors(/status of 400.*\/events\/update\//);
    const event = await site.addEvent({ title: 'Hack night', capacity: 5 });
    const read = async () => (await site.call(undefined, `GET /events/${event.id}`)).data;
    await signIn(page, site.admin);
    await page.goto('/admin/allEvents');
    await page.getByRole('link', { name: 'Edit Hack night' }).click();
    await expect(field(page, 'Available Tickets')).toHaveValue('5');

    await site.addTicket(site.admin, event);
    await site.addTicket(await site.addAccount('user'), event);
    await field(page, 'Title').fill('Hack day');
    await update(page);
    expect(await read()).toMatchObject({ title: 'Hack day', capacity: 5, availableTickets: 3 });

    await page.getByRole('link', { name: 'Edit Hack day' }).click();
    await expect(field(page, 'Available Tickets')).toHaveValue('3');
    await field(page, 'Available Tickets').fill('4');
    await page.getByRole('button', { name: 'Update' }).click();
    await expect(field(page, 'Available Tickets')).toHaveAccessibleDescription(
      /2 tickets are issued out of 5/,
    );
    await field(page, 'Available Tickets').fill('1');
    await update(page);
    expect(await read()).toMatchObject({ capacity: 5, availableTickets: 1 });

    await page.getByRole('button', { name: 'Delete Hack day' }).click();
    await page.getByRole('button', { name: 'Yes, Delete' }).click();
    await expect(page.getByText('No events found.')).toBeVisible();
  },
);

sharedTest('a half-filled time is named under its field', async ({ page, site }) => {
  const event = await site.addEvent({
    date: '2099-07-02T18:00',
    registrationClosesAt: '2099-07-01T18:00',
  });
  await signIn(page, site.admin);
  await page.goto(`/admin/allEvents/editEvent?id=${event.id}`);
  await field(page, 'Registration Closes').press('Backspace');
  await field(page, 'Registration Opens').pressSequentially('06012099');
  await page.getByRole('button', { name: 'Update' }).click();
  for (const label of ['Registration Opens', 'Registration Closes']) {
    await expect(field(page, label)).toHaveAccessibleDescription(/Enter a whole date and a time/);
  }
});

sharedTest(
  'a clash is chosen, and a move agreed to, before anything is saved',
  async ({ page, site, allowErrors }) => {
    allowErrors(/status of 409/);
    const event = await site.addEvent({
      date: '2099-07-02T18:00',
      registrationClosesAt: '2099-07-01T18:00',
    });
    await site.addTicket(site.admin, event);
    await signIn(page, site.admin);
    await page.goto(`/admin/allEvents/editEvent?id=${event.id}`);
    await field(page, 'Title').fill('My title');
    await field(page, 'Date and Time').fill('2099-08-02T18:00');
    await site.call(site.admin, `PUT /events/update/${event.id}`, { title: 'Their title' });

    await page.getByRole('button', { name: 'Update' }).click();
    await page.getByRole('radio', { name: 'Theirs Their title' }).check();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText('1 ticket holder will be mailed');
    await page.getByRole('button', { name: 'Yes, Save' }).click();
    await expect(page.getByRole('heading', { name: 'All Events' })).toBeVisible();
    const { data } = await site.call(undefined, `GET /events/${event.id}`);
    expect(data).toMatchObject({ title: 'Their title', date: '2099-08-02T15:00:00.000Z' });
  },
);

sharedTest(
  'an 18:00 Kuwait event saved unchanged in London stays as it was',
  async ({ site, openBrowser }) => {
    const meetingLink = 'https://meet.example.com/talk';
    const event = await site.addEvent({
      date: '2099-07-02T18:00',
      eventType: 'online',
      meetingLink,
    });
    const page = await openBrowser(site.admin, { timezoneId: 'Europe/London' });
    await page.goto(`/admin/allEvents/editEvent?id=${event.id}`);

    await expect(field(page, 'Date and Time')).toHaveValue('2099-07-02T18:00');
    await expect(field(page, 'Meeting Link')).toHaveValue(meetingLink);
    await update(page);

    const { data } = await site.call(site.admin, `GET /events/${event.id}`);
    expect(data).toEqual({ ...event, date: '2099-07-02T15:00:00.000Z' });
  },
);

sharedTest(
  'a PDF renamed .png is named, and the form keeps its values',
  async ({ page, site, allowErrors }) => {
    allowErrors(/status of 415/);
    const typed = {
      Title: 'ليلة البرمجة',
      Price: '1.250',
      'Date and Time': '2099-03-02T18:00',
      Description: 'Talks,\nthen pizza.',
      Location: 'Main hall',
      Capacity: '40',
    };
    const createWith = async (buffer: Buffer) => {
      await field(page, 'Cover Image').setInputFiles({
        name: 'poster.png',
        mimeType: 'image/png',
        buffer,
      });
      await page.getByRole('button', { name: 'Create Event' }).click();
    };
    await signIn(page, site.admin);
    await page.goto('/admin/addEvent');
    for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);

    await createWith(Buffer.from('%PDF-1.7\n1 0 obj\n<<>>\nendobj\n%%EOF\n'));
    await expect(field(page, 'Cover Image')).toHaveAccessibleDescription(/in PDF format/);
    for (const [label, value] of Object.entries(typed))
      await expect(field(page, label)).toHaveValue(value);

    await createWith(await samplePicture());
    const card = page.getByRole('article');
    await expect(card).toContainText('March 2, 2099, 6:00 PM');
    await expect(card).toContainText('KWD 1.250');
  },
);

test('somebody whom an admin adds can log in at once', async ({ page, site, openBrowser }) => {
  const sara = { email: 'sara@example.edu', password: 'sample password' };
  await signIn(page, site.admin);
  await page.goto('/admin/addUser');
  await field(page, 'Name').fill('Sara');
  await field(page, 'Email').fill('Sara@Example.edu');
  await field(page, 'Password').fill(sara.password);
  await field(page, 'Confirm Password').fill(sara.password);
  await field(page, 'Phone Number').fill('5123 4567');
  await field(page, 'Role').selectOption('Member');
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByText('Your data has been inserted successfully.')).toBeVisible();
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('region', { name: 'Users', exact: true })).toContainText('02');

  const hers = await openBrowser();
  await hers.goto('/member');
  await fillLogIn(hers, sara);
  await expect(hers.getByRole('heading', { name: 'Add New Blog Post' })).toBeVisible();
});
