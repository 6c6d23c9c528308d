import { addEvent, getTicket, register, seatsLeft } from '../../../test/sample-events';
import { join, leave, standings, statusOf } from '../../../test/sample-waitlist';
import { useTestSite, type Account } from '../../../test/test-site';
import { tellClosedLines } from './tell-closed-lines';

const t = useTestSite({}, { perTest: true });
let admin: Account, a: Account, b: Account, c: Account, event, ticket;

// A holds the only seat, at KWD 2, and B and C wait.
beforeEach(async () => {
  admin = await t.newAccount('admin');
  event = await addEvent(admin, { capacity: 1, price: 2, date: '2027-02-01T18:00' });
  [a, c] = await t.newAccounts(2);
  b = await t.newAccount('user', { name: 'Omar Ali' });
  ticket = await getTicket(t, a, event);
  for (const person of [b, c]) await join(person, event);
});

const edit = (changes) => admin.put(`/events/update/${event.id}`, changes);
const walkIn = (body) => admin.post(`/events/${event.id}/walkIns`, body);
const cancel = () => admin.delete(`/tickets/${ticket.id}`);
const placesOf = async (person) => (await person.get(`/tickets/waitlist/${person.id}`)).body;
const subjectsTo = async ({ email }) => (await t.deliverMail(email)).map(({ subject }) => subject);
const priceFor = async (person) =>
  (await person.get(`/tickets/userTickets/${person.id}/1/all`)).body[0].price;

test('leaving a line that has just given a seat says that the seat is held', async () => {
  await cancel();
  expect(await leave(b, event)).toMatchObject({ status: 409, body: { code: 'seat_is_held' } });
  expect(await standings([b], event)).toEqual(['ticket']);
});

test('a seat from the line costs what it did on joining, or less', async () => {
  await edit({ price: 9 });
  expect((await placesOf(b)).data).toMatchObject([{ price: 2, currency: 'KWD' }]);
  await cancel();
  await edit({ price: 1, capacity: 2 });
  expect([await priceFor(b), await priceFor(c)]).toEqual([2, 1]);
});

test('a seat or a place is refused at a higher price than the one seen', async () => {
  const seen = (amount, currency = 'KWD') => ({ seenPrice: { amount, currency } });
  const eventData = { eventId: (await addEvent(admin, { price: 9 })).id };
  const buy = (person, terms) =>
    person.post('/tickets/createTicket', { ticketData: { eventData, ...terms } });

  expect(await buy(a, seen(2))).toMatchObject({
    status: 409,
    body: { code: 'price_changed', message: expect.stringContaining('KWD 9.000') },
  });
  const replies = await Promise.all([buy(a, seen(9, 'EUR')), buy(b, seen(10)), buy(c, {})]);
  expect(replies.map(({ body }) => body.code ?? body.data.price)).toEqual(['price_changed', 9, 9]);
  expect((await admin.post(`/events/${event.id}/waitlist`, seen(1))).status).toBe(409);
  expect((await admin.post(`/events/${event.id}/waitlist`, seen(2))).status).toBe(201);
});

test('whoever waits is told once that the line has closed, and again if it was reopened', async () => {
  const told = async () => {
    await Promise.all([tellClosedLines(t.site), tellClosedLines(t.site)]);
    return subjectsTo(b);
  };
  const closed = [`The waitlist has closed: ${event.title}`];
  await edit({ registrationClosesAt: '2027-02-01T16:00' });
  expect(await told()).toEqual([]);
  t.clock.set('2027-02-01T13:00:00Z');
  expect(await told()).toEqual(closed);
  expect(await told()).toEqual([]);
  expect(await placesOf(b)).toMatchObject({ data: [], closed: [{ id: event.id }] });

  await edit({ registrationClosesAt: '' });
  expect(await told()).toEqual([]);
  t.clock.set(event.date);
  expect(await told()).toEqual(closed);
});

test('once the event has started, a no-show’s seat is for a walk-in and nobody joins the line', async () => {
  t.clock.set(event.date);
  expect((await join(admin, event)).body.code).toBe('waitlist_closed');
  await cancel();
  expect((await walkIn({ name: 'Noor' })).status).toBe(201);
  expect(await standings([b, c], event)).toEqual([1, 2]);
  expect(await subjectsTo(b)).toEqual([]);
});

test('somebody who waited and registers at the door leaves the line', async () => {
  t.clock.set(event.date);
  await cancel();
  expect((await register(c, event)).status).toBe(201);
  expect((await t.visitor.get(`/events/${event.id}`)).body.data.waiting).toBe(1);
});

test('a walk-in who is waiting gets one seat, and a namesake leaves them in line', async () => {
  await edit({ capacity: 3, availableTickets: 0, price: 9 });
  expect((await walkIn({ name: 'omar' })).body.code).toBe('walk_in_may_be_waiting');
  expect((await walkIn({ name: 'Omar Ali', waitingUserId: null })).status).toBe(201);
  expect(await standings([b, c], event)).toEqual([1, 2]);

  const { body } = await walkIn({ name: 'omar', waitingUserId: b.id, checkIn: true });
  expect(body.message).toBe('Omar Ali is checked in. Collect KWD 2.000.');
  await edit({ capacity: 5 });
  expect((await statusOf(b, event)).ticketId).toBe(body.ticketId);
  expect(await seatsLeft(t, event)).toBe(1);
  expect((await walkIn({ name: 'omar', waitingUserId: b.id })).body.code).toBe('waiter_has_seat');
});

test('an admin removes somebody from the line, who is told, and the log says so', async () => {
  const remove = ({ id }) => admin.delete(`/events/${event.id}/waitlist/${id}`);
  expect([(await remove(b)).status, (await remove(b)).status]).toEqual([200, 404]);
  expect(await standings([b, c], event)).toEqual(['out', 1]);
  expect(await subjectsTo(b)).toEqual([`Removed from the waitlist: ${event.title}`]);
  expect((await admin.get('/audit/all/1?q=waitlist')).body.data).toMatchObject([
    { record: expect.stringContaining(b.email) },
  ]);

  await cancel();
  expect((await remove(c)).body.code).toBe('waiter_has_seat');
});
