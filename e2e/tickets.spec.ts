import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

test.use({ timezoneId: 'America/Los_Angeles' });

test('an event reads the same from its card to its ticket, wherever the device is', async ({
  page,
  site,
}) => {
  const title = '<b>Rust</b> & "friends"';
  await site.addEvent({ title, date: '2099-03-01T22:00:00Z', price: '1.250' });
  await signIn(page, await site.addAccount('user'));
  const registrations: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/createTicket')) registrations.push(request.url());
  });

  async function expectDetailsAt(address: RegExp) {
    await expect(page).toHaveURL(address);
    for (const text of [title, 'March 2, 2099, 1:00 AM', 'KWD 1.250'])
      await expect(page.getByRole('article')).toContainText(text);
  }

  await page.goto('/');
  await expectDetailsAt(/\/$/);
  await page.getByRole('article').getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
  await expectDetailsAt(/\/events\//);
  await page.goBack();
  await expectDetailsAt(/\/$/);
  await page.getByRole('link', { name: 'Join Event' }).click();
  await expect(page).toHaveURL(/\/eventDetails\?id=/);
  await page.reload();
  await expectDetailsAt(/\/eventDetails\?id=/);

  await page.getByRole('button', { name: 'REGISTER IN THE EVENT' }).dblclick();
  await expect(page).toHaveURL('/', { timeout: 15_000 });
  await expect(page.getByText('49 seats left')).toBeVisible();
  expect(registrations).toHaveLength(1);

  await chooseFromMenu(page, 'My Tickets');
  await expect(page.getByText('Unused', { exact: true })).toBeVisible();
  await expectDetailsAt(/\/myTickets/);
});

test('the next person to log in on a tab never sees the last one’s tickets', async ({
  page,
  site,
}) => {
  const [first, second] = [await site.addAccount('user'), await site.addAccount('user')];
  await site.addTicket(first, await site.addEvent());
  await signIn(page, first);
  await page.goto('/myTickets');
  const qrCode = await page.getByRole('img', { name: /QR code/ }).getAttribute('src');

  await chooseFromMenu(page, 'Log Out');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeHidden();
  // Catches a ticket that is drawn for only a moment, too.
  const watch = await page.evaluateHandle((src) => {
    const watch = { seen: false };
    new MutationObserver(() => {
      watch.seen ||= document.querySelector(`img[src="${src}"]`) !== null;
    }).observe(document.body, { childList: true, subtree: true });
    return watch;
  }, qrCode);

  await chooseFromMenu(page, 'Log In');
  await fillLogIn(page, second);
  await expect(page).not.toHaveURL(/logIn/);
  await chooseFromMenu(page, 'My Tickets');
  await expect(page.getByText('No tickets found.')).toBeVisible();
  expect(await watch.jsonValue()).toEqual({ seen: false });
});

test('a meeting link reaches only those who hold a ticket', async ({ page, site, openBrowser }) => {
  const meetingLink = `${site.url}/?secret-room`;
  const event = await site.addEvent({ eventType: 'online', meetingLink });
  const holder = await site.addAccount('user');
  await site.addTicket(holder, event);

  const received: string[] = [];
  await page.route(/\/api\/|\/events\/|\/eventDetails/, async (route) => {
    const response = await route.fetch();
    received.push(await response.text());
    await route.fulfill({ response });
  });
  await signIn(page, await site.addAccount('user'));
  await page.goto(`/events/${event.id}`);
  await page.getByRole('link', { name: 'Events', exact: true }).click();
  await expect(page.getByLabel('Filter Events:')).toBeInViewport();
  await page.getByRole('link', { name: 'Join Online' }).click();
  await expect(page.getByRole('button', { name: 'REGISTER IN THE EVENT' })).toBeVisible();
  received.push(await page.content(), await page.evaluate(() => JSON.stringify(history.state)));
  await page.unrouteAll({ behavior: 'wait' });
  expect(received.join()).toContain('"isPurchased":false');
  expect(received.join()).not.toContain('secret-room');

  const holderPage = await openBrowser(holder);
  await holderPage.goto(`/eventDetails?id=${event.id}`);
  const meeting = holderPage.context().waitForEvent('page');
  await holderPage.getByRole('button', { name: 'JOIN MEETING NOW' }).click();
  await expect(await meeting).toHaveURL(meetingLink);
});
