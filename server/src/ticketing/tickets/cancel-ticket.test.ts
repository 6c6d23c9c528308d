import { addEvent, getTicket, register, seatsLeft } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const scan = async ({ code }) => (await admin.post('/tickets/scan', { qrId: code })).body;

test('cancelling twice frees one seat and kills the QR, and the holder may register again', async () => {
  const event = await addEvent(admin, { capacity: 2 });
  const [holder, other] = await t.newAccounts(2);
  const ticket = await getTicket(t, holder, event);
  await register(other, event);

  const replies = await Promise.all([1, 2].map(() => holder.delete(`/tickets/${ticket.id}`)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await seatsLeft(t, event)).toBe(1);
  expect((await t.app.inject(`/uploads/qrcodes/${ticket.qrCode}`)).statusCode).toBe(404);

  const second = await getTicket(t, holder, event);
  expect((await scan(ticket)).verdict).toBe('notFound');
  expect((await scan(second)).verdict).toBe('admitted');
});

test('an admin can cancel somebody’s ticket, and another student cannot', async () => {
  const [holder, other] = await t.newAccounts(2);
  const { id } = await getTicket(t, holder, await addEvent(admin));
  expect((await other.delete(`/tickets/${id}`)).status).toBe(403);
  expect((await admin.delete(`/tickets/${id}`)).status).toBe(200);
});

test('a used ticket cannot be cancelled', async () => {
  const ticket = await getTicket(t, admin, await addEvent(admin));
  await scan(ticket);
  expect(await admin.delete(`/tickets/${ticket.id}`)).toMatchObject({
    status: 400,
    body: { message: 'A used ticket cannot be cancelled.' },
  });
});

test('tickets that are scanned, cancelled and asked for again all at once still add up', async () => {
  const event = await addEvent(admin, { capacity: 20 });
  const holders = await t.newAccounts(15);
  const tickets = await Promise.all(holders.map((holder) => getTicket(t, holder, event)));

  const kept = await Promise.all(
    holders.map(async (holder, index) => {
      const [cancelled, { verdict }, again] = await Promise.all([
        holder.delete(`/tickets/${tickets[index].id}`),
        scan(tickets[index]),
        register(holder, event),
      ]);
      expect([
        [200, 'notFound'],
        [400, 'admitted'],
      ]).toContainEqual([cancelled.status, verdict]);
      expect([201, 400]).toContain(again.status);
      return verdict === 'admitted' || again.status === 201;
    }),
  );
  expect(await seatsLeft(t, event)).toBe(20 - kept.filter(Boolean).length);
});

test('deleting an account frees its coming seats, and keeps its past ones without a name', async () => {
  const leaver = await t.newAccount('member', { name: 'Leaving Member' });
  const past = await addEvent(admin, { date: '2027-02-02T18:00' });
  const coming = await addEvent(admin);
  const attended = await getTicket(t, leaver, past);
  const unused = await getTicket(t, leaver, coming);
  await leaver.post('/tickets/scan', { qrId: attended.code });
  t.clock.set(past.endDate);

  expect((await admin.delete(`/user/${leaver.id}`)).status).toBe(200);
  expect([await seatsLeft(t, past), await seatsLeft(t, coming)]).toEqual([9, 10]);
  expect((await scan(unused)).verdict).toBe('notFound');
  expect(await scan(attended)).toMatchObject({
    verdict: 'alreadyUsed',
    holderName: 'Deleted user',
  });
  const tickets = await t.site.db.read.selectFrom('tickets').selectAll().execute();
  expect(JSON.stringify(tickets)).not.toContain('Leaving Member');
});

test('an unused ticket cannot be cancelled once its event is over', async () => {
  const event = await addEvent(admin);
  const holder = await t.newAccount();
  const { id } = await getTicket(t, holder, event);
  t.clock.set(event.endDate);
  for (const who of [holder, admin]) {
    expect((await who.delete(`/tickets/${id}`)).body.code).toBe('ticket_event_over');
  }
});
