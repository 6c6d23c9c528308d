import { addEvent, getTicket, register, seatsLeft } from '../../../test/sample-events';
import { addTypedEvent, ask } from '../../../test/sample-seats';
import { validTickets } from '../../../test/seat-moves';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

test('a student gets one ticket in their own name, whatever else the request claims', async () => {
  const event = await addEvent(admin, { price: 1.25 });
  const sara = await t.newAccount('user', { name: 'Sara' });
  const statusPath = `/tickets/checkTicketStatus/${sara.id}/${event.id}`;
  expect((await sara.get(statusPath)).body).toEqual({ isPurchased: false });

  const { status, body } = await sara.post('/tickets/createTicket', {
    ticketData: {
      eventData: { eventId: event.id, title: 'Another title' },
      userData: { userId: admin.id, name: 'Somebody else' },
      numberOfTickets: 5,
    },
  });
  expect([status, body.status]).toEqual([201, 201]);
  expect(body.data).toMatchObject({
    _id: body.data.id,
    status: 'unused',
    holderName: 'Sara',
    price: 1.25,
    currency: 'KWD',
    eventData: { eventId: event.id, title: event.title, date: event.date, location: 'Hall A' },
  });
  expect((await sara.get(statusPath)).body).toEqual({ isPurchased: true, ticketId: body.data.id });
  expect(await validTickets(t, event)).toMatchObject([{ userId: sara.id }]);
  expect(await seatsLeft(t, event)).toBe(9);
});

test.each([1, 10])('a double click takes one of %i seats and sends one mail', async (capacity) => {
  const event = await addEvent(admin, { capacity });
  const student = await t.newAccount();
  const replies = await Promise.all([register(student, event), register(student, event)]);

  expect(replies.map(({ status }) => status).sort()).toEqual([201, 400]);
  expect(replies.map(({ body }) => body.message)).toContain(
    'You are already registered for this event.',
  );
  expect(await seatsLeft(t, event)).toBe(capacity - 1);
  expect(await t.deliverMail(student.email)).toHaveLength(1);
});

test('a request that names no event, or an unknown one, says so', async () => {
  expect((await admin.post('/tickets/createTicket')).body.message).toMatch(/Name the event/);
  expect((await register(admin, { id: 'nothing' })).status).toBe(404);
});

test('My Tickets comes six to a page, soonest first, filtered and counted by status', async () => {
  const [holder, other] = await t.newAccounts(2);
  const codes = [];
  for (const day of [3, 1, 7, 2, 6, 4, 5]) {
    const event = await addEvent(admin, { title: day, date: `2027-03-0${day}T18:00` });
    codes[day] = (await getTicket(t, holder, event)).code;
  }
  await admin.post('/tickets/scan', { qrId: codes[2] });
  const list = async (path) => (await holder.get(`/tickets/userTickets/${holder.id}/${path}`)).body;
  const days = async (path) => (await list(path)).map(({ eventData }) => eventData.title).join('');
  const count = async (path) => (await admin.get(`/tickets/count/${path}`)).body.count;

  expect([await days('1/all'), await days('2/all')]).toEqual(['123456', '7']);
  expect(await days('1/unused')).toBe('134567');
  expect(await list('1/used')).toMatchObject([
    { status: 'used', usedAt: '2027-02-01T12:00:00.000Z' },
  ]);
  const [first] = await list('1/all');
  expect(first.code).toBe(codes[1]);
  expect(first.qrCode).not.toContain(codes[1]);
  expect([await count(`all/${holder.id}`), await count(`unused/${holder.id}`)]).toEqual([7, 6]);
  expect(await count('used')).toBe(1);

  expect((await other.get(`/tickets/userTickets/${holder.id}/1/all`)).status).toBe(403);
  expect((await other.get(`/tickets/count/all/${holder.id}`)).status).toBe(403);
});

test('2,000 people asking at once for three types, one of them twice, get exactly each quota', async () => {
  // The last type has no quota, so the event's 300 seats leave it 150.
  const types = { early: { quota: 50 }, student: { quota: 100 }, late: {} };
  const event = await addTypedEvent(admin, types, { capacity: 300 });
  const students = await t.newAccounts(2000);
  const typeOf = (n: number) => Object.keys(types)[n % 3];
  const replies = await Promise.all([
    ask(students[0], event, typeOf(0)),
    ...students.map((student, n) => ask(student, event, typeOf(n))),
  ]);

  const answered = (status) => replies.filter((reply) => reply.status === status).length;
  expect([answered(201), answered(400)]).toEqual([300, 1701]);
  const tickets = await validTickets(t, event);
  const issued = (type) => tickets.filter(({ ticketTypeId }) => ticketTypeId === type).length;
  expect(Object.keys(types).map(issued)).toEqual([50, 100, 150]);
  expect(new Set(tickets.map(({ userId }) => userId)).size).toBe(300);
  expect(await seatsLeft(t, event)).toBe(0);
}, 180_000);
