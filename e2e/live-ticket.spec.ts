import { expect, signIn, test } from './support/test';

const HOUR = 60 * 60 * 1000;

test('an open ticket follows the door, across a restart, and stays while it holds a module', async ({
  page,
  site,
  openBrowser,
  allowErrors,
}) => {
  // The browser logs each try at a server that is away.
  allowErrors(/net::ERR_.*\/api\/live/);
  const event = await site.addEvent({ date: new Date(Date.now() + HOUR).toISOString() });
  const holder = await site.addAccount('user');
  const ticket = await site.addTicket(holder, event);
  const mail = await site.waitForMail(holder.email, /ticket/i);
  const linked = await openBrowser();
  await linked.goto(/\S+\/ticket#\S+/.exec(mail.text)![0]);
  await signIn(page, holder);
  await page.goto('/myTickets');

  async function expectShown(status: string) {
    for (const open of [page, linked])
      await expect(open.getByRole('article')).toHaveAttribute('data-status', status);
  }
  const scan = (scanId: string) =>
    site.call(site.admin, 'POST /tickets/scan', { eventId: event.id, qrId: ticket.code, scanId });

  await expectShown('unused');
  const scanId = crypto.randomUUID();
  await scan(scanId);
  await expectShown('used');

  await site.restart();
  await site.call(site.admin, 'POST /tickets/undoScan', { scanId });
  await expectShown('unused');

  await site.call(site.admin, 'PUT /platform/modules/feedback/enabled', { enabled: true });
  await site.call(site.admin, `PUT /events/${event.id}/modules/feedback`);
  await scan(crypto.randomUUID());
  await page.reload();
  await expectShown('used');
  await Promise.all([page.close(), linked.close()]);
});
