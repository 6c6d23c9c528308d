import type { Page } from '@playwright/test';
import { samplePicture } from './support/sample-picture';
import { chooseFromMenu } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function fill(page: Page, typed: Record<string, string>) {
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
}

/** Presses a button. The server does the work, and its reply never reaches the page. */
async function loseReply(page: Page, name: string) {
  const failed = page.waitForEvent('requestfailed', (request) => request.method() === 'POST');
  await page.route(
    /\/api\/(events|events\/\w+\/(walkIns|message)|blogs\/create)$/,
    async (route) => {
      expect((await route.fetch()).ok()).toBe(true);
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, name).click();
  await failed;
}

test('an event, a walk-in, a message and a post are made once, though each reply is lost', async ({
  page,
  site,
  allowErrors,
}) => {
  test.slow();
  allowErrors(/ERR_FAILED/);
  const original = await site.addEvent({ title: 'Hack night' });
  await site.addTicket(await site.addAccount('user'), original);
  await signIn(page, site.admin);

  await page.goto(`/admin/addEvent?from=${original.id}`);
  await fill(page, { Title: 'Second night', 'Date and Time': '2099-03-02T18:00' });
  await loseReply(page, 'Create Event');
  await button(page, 'Create Event').click();
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.goto(`/admin/allEvents/attendees?id=${original.id}`);
  await button(page, 'Add walk-in').click();
  await fill(page, { Name: 'Omar Ali' });
  await loseReply(page, 'Add');
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('heading', { name: /Omar Ali/ })).toHaveCount(1);

  await page.goto(`/manage/events/${original.id}/messages`);
  await fill(page, { Subject: 'New room', Message: 'Hall B' });
  await loseReply(page, 'Send Message');
  const again = page.waitForResponse(/\/message$/);
  await button(page, 'Send Message').click();
  expect((await again).headers()['foyer-replayed']).toBe('same-body');
  await expect(page.locator('summary', { hasText: 'New room' })).toHaveCount(1);

  await page.goto('/admin/addBlog');
  await fill(page, { Title: 'Notes', Description: 'A sample post.', Content: 'Words.' });
  await loseReply(page, 'Create Blog Post');
  await page.reload();
  await fill(page, { Content: 'Words, and more words.' });
  await button(page, 'Create Blog Post').click();
  await expect(page).toHaveURL('/admin/allBlogs');
  const { blogs } = (await site.call(site.admin, 'GET /blogs/all/1/9')).data;
  expect(blogs).toHaveLength(1);
  expect(JSON.stringify(blogs)).toContain('Words, and more words.');
});

test('Register ends when no answer comes, and can be pressed again', async ({ page, site }) => {
  const event = await site.addEvent();
  await signIn(page, await site.addAccount('user'));
  await page.clock.install();
  await page.goto(`/eventDetails?id=${event.id}`);
  await page.route('**/api/tickets/createTicket', () => undefined, { times: 1 });

  const sent = page.waitForRequest('**/api/tickets/createTicket');
  await button(page, 'REGISTER IN THE EVENT').click();
  await sent;
  await page.clock.fastForward(30_000);
  await expect(page.getByText(/try again/)).toBeVisible();
  await button(page, 'REGISTER IN THE EVENT').click();
  await expect(page.getByText(/You are registered!/).first()).toBeVisible();
});

test('Add Event asks before a link, Back or Log Out empties it', async ({ page, site }) => {
  await signIn(page, site.admin);
  await page.goto('/admin/allEvents');
  await page.getByRole('link', { name: 'Add Event' }).first().click();
  await fill(page, { Title: 'An hour of work' });
  await field(page, 'Cover Image').setInputFiles({
    name: 'poster.png',
    mimeType: 'image/png',
    buffer: await samplePicture(),
  });

  await page.getByRole('link', { name: 'Club', exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'Leave and lose what you typed?' })).toBeVisible();
  await button(page, 'Keep Editing').click();
  await page.evaluate(() => history.back());
  await button(page, 'Keep Editing').click();
  await expect(field(page, 'Title')).toHaveValue('An hour of work');

  await chooseFromMenu(page, 'Log Out');
  await button(page, 'Log out anyway').click();
  await expect(page).toHaveURL('/');
});
