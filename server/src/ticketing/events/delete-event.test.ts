import { recipientOf } from '../../../test/mailbox';
import { addEvent, getTicket, register } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });

test('deleting a coming event takes it off every list, voids its tickets and mails the holders', async () => {
  const admin = await t.newAccount('admin');
  const [holder, leaver] = await t.newAccounts(2);
  const event = await addEvent(admin);
  const ticket = await getTicket(t, holder, event);
  await leaver.delete(`/tickets/${(await getTicket(t, leaver, event)).id}`);

  expect((await admin.delete(`/events/delete/${event.id}`)).status).toBe(200);
  expect((await admin.delete(`/events/delete/${event.id}`)).status).toBe(404);

  expect((await admin.get(`/events/${event.id}`)).status).toBe(404);
  expect((await register(leaver, event)).status).toBe(404);
  expect((await admin.get('/events/all/1/10')).body).toEqual({ data: [], total: 0 });
  expect((await admin.get('/events/getEventsForScanner')).body.data).toEqual([]);
  expect((await admin.get('/events/closestEvent')).body).not.toHaveProperty('date');
  expect((await holder.get(`/tickets/userTickets/${holder.id}/1/all`)).body).toEqual([]);
  expect((await admin.post('/tickets/scan', { qrId: ticket.code })).body.verdict).toBe('notFound');

  // The ticket mails were still queued, and are no longer due.
  const mails = await t.deliverMail();
  expect(mails.map((mail) => [recipientOf(mail), mail.subject])).toEqual([
    [leaver.email, 'Ticket cancelled: Sample workshop'],
    [holder.email, 'Cancelled: Sample workshop'],
  ]);
  expect(mails[1].text).toContain('March 1, 2027, 6:00 PM');
});

test('deleting a past event mails nobody, and keeps who attended', async () => {
  const admin = await t.newAccount('admin');
  const event = await addEvent(admin);
  const ticket = await getTicket(t, admin, event);
  await admin.post('/tickets/scan', { qrId: ticket.code });
  t.clock.set(event.endDate);
  await admin.delete(`/events/delete/${event.id}`);

  expect(await t.deliverMail()).toEqual([]);
  const attendance = t.site.db.read
    .selectFrom('checkIns')
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .select(['userId', 'verdict']);
  expect(await attendance.execute()).toEqual([{ userId: admin.id, verdict: 'admitted' }]);
});
