import { openDoor } from '../../../test/sample-door';
import { publish } from '../../../test/sample-modules';
import { newHost } from '../../../test/sample-staff';
import { useTestSite } from '../../../test/test-site';
import { watchAs } from '../../../test/watch-live';
import { ticketLink } from './ticket-link';

const t = useTestSite({}, { perTest: true });

async function setScene() {
  const admin = await t.newAccount('admin');
  const door = await openDoor(t, admin);
  const ticket = await door.newTicket();
  const token = new URL(ticketLink(t.site, ticket.id)).hash.slice(1);
  return { admin, door, ticket, token, path: `/tickets/${ticket.id}` };
}

test('a scan, its undoing and a cancellation reach the holder and the link, and nobody else', async () => {
  const { admin, door, ticket, token, path } = await setScene();
  const { app } = await t.startSecondServer();
  const pages = [
    await watchAs(app, ticket.holder, path),
    await watchAs(app, t.visitor, `/tickets/open/${token}`),
  ];
  const outsiders = [
    await watchAs(app, await t.newAccount(), path),
    await watchAs(app, t.visitor, path),
    await watchAs(app, t.visitor, `/tickets/open/${ticket.id}.guess`),
  ];
  async function expectShown(status: string) {
    const { body } = await t.visitor.post('/tickets/open', { token });
    expect(body.status).toBe(status);
    for (const page of pages) await page.until(() => expect(page.latest()).toEqual(body));
  }
  await expectShown('unused');
  const scanId = crypto.randomUUID();
  await door.scan(admin, { qrId: ticket.code, scanId });
  await expectShown('used');
  await door.undo(admin, scanId);
  await expectShown('unused');

  await admin.delete(path);
  await pages[0].until(() => expect(pages[0].latest()).toBe('ticket_not_found'));
  await pages[1].until(() => expect(pages[1].latest()).toBe('ticket_link_cancelled'));
  expect(outsiders.map(({ events }) => events.map(({ failure }) => failure.code))).toEqual([
    ['ticket_not_found'],
    ['not_signed_in'],
    ['ticket_link_broken'],
  ]);
});

test('a module that is switched on for the event reaches its open tickets', async () => {
  const { admin, door, ticket, path } = await setScene();
  await publish(admin, { name: 'quiz', manifest: { perEvent: true } });
  const page = await watchAs(t.app, ticket.holder, path);
  await admin.put(`/events/${door.event.id}/modules/quiz`);
  await page.until(() => expect(page.latest().eventData.modules).toEqual(['quiz']));
});

test('a host who is removed loses sight of a ticket', async () => {
  const { admin, door, ticket, path } = await setScene();
  const host = await newHost(t, door.event);
  const page = await watchAs(t.app, host, path);
  expect(page.latest().id).toBe(ticket.id);
  await admin.delete(`/events/${door.event.id}/staff/${host.id}`);
  await page.until(() => expect(page.latest()).toBe('ticket_not_found'));
});

test('a scanned ticket that holds a module can stay among the unused ones until its event ends', async () => {
  const { admin, door, ticket } = await setScene();
  const { holder } = ticket;
  await door.scan(admin, { qrId: ticket.code, scanId: crypto.randomUUID() });
  const listed = async (status: string, query = '?withOngoing=true') => [
    (await holder.get(`/tickets/userTickets/${holder.id}/1/${status}${query}`)).body.length,
    (await holder.get(`/tickets/count/${status}/${holder.id}${query}`)).body.count,
  ];
  expect(await listed('unused')).toEqual([0, 0]);
  await publish(admin, { name: 'quiz', manifest: { perEvent: true } });
  await admin.put(`/events/${door.event.id}/modules/quiz`);
  expect(await listed('unused', '')).toEqual([0, 0]);
  expect(await listed('unused')).toEqual([1, 1]);
  expect(await listed('used')).toEqual([1, 1]);
  t.clock.set(door.event.endDate);
  expect(await listed('unused')).toEqual([0, 0]);
});
