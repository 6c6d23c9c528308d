import { addEvent, getTicket, register, sampleCover, seatsLeft } from '../../../test/sample-events';
import { multipart, useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const edit = ({ id }, fields) => admin.put(`/events/update/${id}`, multipart(fields));
const sell = async (event, count) =>
  Promise.all((await t.newAccounts(count)).map((account) => register(account, event)));

test('40 seats that sell while Edit Event is open stay sold when the title is saved', async () => {
  const event = await addEvent(admin, { capacity: 100, coverImage: await sampleCover() });
  await sell(event, 40);
  expect((await edit(event, { title: 'Renamed' })).body).toEqual({
    success: true,
    message: 'Event updated successfully!',
    data: {
      ...event,
      title: 'Renamed',
      availableTickets: 60,
      ticketTypes: [{ ...event.ticketTypes[0], available: 60, issued: 40 }],
    },
  });
});

test('raising a full event’s capacity from 2 to 3 opens one seat', async () => {
  const event = await addEvent(admin, { capacity: 2 });
  await sell(event, 2);
  const { data } = (await edit(event, { capacity: 3 })).body;
  expect(data).toMatchObject({ availableTickets: 1, registrationState: 'open' });
  expect((await sell(event, 2)).map(({ status }) => status).sort()).toEqual([201, 400]);
});

test('lowering the available tickets holds seats back, and a smaller room takes those last', async () => {
  const event = await addEvent(admin, { capacity: 10 });
  await sell(event, 2);
  const seatsAfter = async (fields) => (await edit(event, fields)).body.data.availableTickets;

  expect(await seatsAfter({ availableTickets: 3 })).toBe(3);
  expect(await seatsAfter({ capacity: 12 })).toBe(5);
  expect(await seatsAfter({ capacity: 4 })).toBe(0);
  expect((await sell(event, 1))[0].status).toBe(400);
  expect(await seatsAfter({ capacity: 6, availableTickets: 4 })).toBe(4);
});

test('an edit that would oversell is refused with the numbers, and changes nothing', async () => {
  const event = await addEvent(admin, { capacity: 5 });
  await sell(event, 3);

  expect((await edit(event, { title: 'No', capacity: 2 })).body.errors).toEqual({
    capacity: 'Capacity cannot be 2: 3 tickets are already issued',
  });
  for (const availableTickets of [3, 99_999_999_999]) {
    expect((await edit(event, { title: 'No', availableTickets })).body.errors).toEqual({
      availableTickets: `Available tickets cannot be ${availableTickets}: 3 tickets are issued out of 5, which leaves at most 2`,
    });
  }
  expect((await edit(event, { availableTickets: -1 })).body.message).toMatch(/zero or more/);
  expect((await admin.get(`/events/${event.id}`)).body.data).toEqual({
    ...event,
    availableTickets: 2,
    ticketTypes: [{ ...event.ticketTypes[0], available: 2, issued: 3 }],
  });
});

test('a capacity cut in the middle of a rush never oversells', async () => {
  const event = await addEvent(admin, { capacity: 30 });
  const accounts = await t.newAccounts(30);
  const [cut, ...replies] = await Promise.all([
    edit(event, { capacity: 15 }),
    ...accounts.map((account) => register(account, event)),
  ]);
  const sold = replies.filter(({ status }) => status === 201).length;
  expect([
    [200, 15],
    [400, 30],
  ]).toContainEqual([cut.status, sold]);
  expect(await seatsLeft(t, event)).toBe(0);
});

test.each(['2027-03-01T18:00', '2027-03-01T15:00:00.000Z', '2027-03-01T16:00+01:00'])(
  'an 18:00 Kuwait event saved unchanged as %s is still at 15:00 UTC',
  async (date) => {
    const event = await addEvent(admin);
    expect((await edit(event, { date })).body.data.date).toBe('2027-03-01T15:00:00.000Z');
  },
);

test('an event that moves keeps its length, and an emptied end is three hours on', async () => {
  const event = await addEvent(admin, { endDate: '2027-03-01T19:00' });
  const endAfter = async (fields) => (await edit(event, fields)).body.data.endDate;
  expect(await endAfter({ date: '2027-03-05T10:00' })).toBe('2027-03-05T08:00:00.000Z');
  expect(await endAfter({ endDate: '' })).toBe('2027-03-05T10:00:00.000Z');
});

test('an online event stays online until its type is changed, which drops the link', async () => {
  const meetingLink = 'https://meet.example.com/room';
  const event = await addEvent(admin, { eventType: 'online', meetingLink });
  expect((await edit(event, { title: 'Renamed' })).body.data).toMatchObject({
    eventType: 'online',
    meetingLink,
    location: '',
  });

  const { data } = (await edit(event, { eventType: 'in-person', location: 'Lab 2' })).body;
  expect(data).toMatchObject({ eventType: 'in-person', location: 'Lab 2' });
  expect(data).not.toHaveProperty('meetingLink');
});

test('a program can send back as JSON the event that it read, or nothing at all', async () => {
  const event = await addEvent(admin, { price: 2.5 });
  const path = `/events/update/${event.id}`;
  expect((await admin.put(path)).body.data).toEqual(event);
  expect((await admin.put(path, { ...event, price: 3 })).body.data).toEqual({
    ...event,
    price: 3,
    ticketTypes: [{ ...event.ticketTypes[0], price: 3 }],
  });
});

test('a ticket keeps its price, and follows its event’s new place', async () => {
  const event = await addEvent(admin, { price: 1.25 });
  const holder = await t.newAccount();
  await getTicket(t, holder, event);
  await edit(event, { price: 5, location: 'Lab 2' });
  expect((await holder.get(`/tickets/userTickets/${holder.id}/1/all`)).body).toMatchObject([
    { price: 1.25, eventData: { location: 'Lab 2' } },
  ]);
});

test('editing an event that does not exist says so', async () => {
  expect(await edit({ id: 'nothing' }, { title: 'x' })).toMatchObject({
    status: 404,
    body: { message: 'Event not found.' },
  });
});
