import { agreeing, consequencesOf } from '../../../test/edits';
import { addEvent, register } from '../../../test/sample-events';
import { join } from '../../../test/sample-waitlist';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const put = ({ id }, body) => admin.put(`/events/update/${id}`, body);
const read = async ({ id }) => (await admin.get(`/events/${id}`)).body.data;
const edit = async (event, fields) => put(event, { ...fields, base: await read(event) });
const ask = async (event, fields) => consequencesOf(await edit(event, fields));

async function withHolders(count, fields = {}) {
  const event = await addEvent(admin, fields);
  for (const account of await t.newAccounts(count)) await register(account, event);
  return event;
}

test('a move asks first, and then tells the holders and the waitlist', async () => {
  const event = await withHolders(2, { capacity: 2 });
  const waiter = await t.newAccount();
  await join(waiter, event);
  await t.deliverMail();
  const move = { date: '2027-03-08T18:00' };
  const asked = await edit(event, move);
  expect(consequencesOf(asked)).toEqual([
    'The event moves from March 1, 2027, 6:00 PM to March 8, 2027, 6:00 PM. 2 ticket holders and 1 person on the waitlist will be mailed the new time.',
  ]);
  expect([(await read(event)).date, await t.deliverMail()]).toEqual([event.date, []]);

  expect((await edit(event, { ...move, agreed: agreeing(asked) })).status).toBe(200);
  const [mail] = await t.deliverMail(waiter.email);
  expect(mail.text).toMatch(/whose waitlist you joined[^]*now starts on March 8, 2027/);
  expect(await t.deliverMail()).toHaveLength(2);
});

test('those who await a decision are told of a move and of a cancellation', async () => {
  const ticketTypes = JSON.stringify([{ id: 'a', name: 'Hacker', price: 0, needsApproval: true }]);
  const event = await addEvent(admin, { ticketTypes });
  const applicant = await t.newAccount();
  const ticketData = { eventData: { eventId: event.id }, ticketTypeId: 'a' };
  await applicant.post('/tickets/createTicket', { ticketData });
  await t.deliverMail();
  const move = { location: 'The roof' };
  const asked = await edit(event, move);
  expect(consequencesOf(asked)).toEqual(['1 applicant will be mailed the new place.']);

  await edit(event, { ...move, agreed: agreeing(asked) });
  const [moved] = await t.deliverMail(applicant.email);
  expect(moved.text).toMatch(/you applied to[^]*now takes place at The roof[^]*still stands/);

  await admin.delete(`/events/delete/${event.id}`);
  const [cancelled] = await t.deliverMail(applicant.email);
  expect(cancelled.text).toContain('you applied to will not take place');
});

test('an edit that touches nobody is not asked about', async () => {
  expect((await edit(await withHolders(1), { title: 'Renamed', capacity: 20 })).status).toBe(200);
  expect((await edit(await addEvent(admin), { date: '2027-04-01T18:00', price: 2 })).status).toBe(
    200,
  );
});

test.each([
  [
    { registrationClosesAt: '2027-01-30T12:00' },
    { date: '2027-04-01T18:00' },
    /closed on January 30, 2027, 12:00 PM and will stay closed, with 10 seats free/,
  ],
  [
    { registrationClosesAt: '2027-02-28T12:00' },
    { date: '2027-04-01T18:00' },
    /will still close on February 28, 2027/,
  ],
  [{}, { date: '2026-03-01T18:00' }, /March 1, 2026, 6:00 PM, has already passed/],
  [{}, { registrationClosesAt: '2026-02-28T12:00' }, /close at once, with 10 seats free/],
  [{}, { registrationOpensAt: '2027-02-20T12:00' }, /register until February 20, 2027/],
  [
    { endDate: '2027-03-01T20:00' },
    { date: '2027-02-22T18:00', endDate: '2027-03-01T20:00' },
    /will last 7 days and 2 hours instead of 2 hours/,
  ],
])('an event with %j that is given %j says what follows', async (fields, change, said) => {
  expect((await ask(await addEvent(admin, fields), change))[0]).toMatch(said);
});

test('a new price says how many keep the old one', async () => {
  expect(await ask(await withHolders(2, { price: 2 }), { price: 9 })).toEqual([
    'The price changes from KWD 2.000 to KWD 9.000, for new tickets. The 2 people with a ticket will keep their old price.',
  ]);
});

test('a lower capacity says what the seats held back leave', async () => {
  const event = await withHolders(2, { capacity: 20 });
  await put(event, { availableTickets: 10 });
  expect((await ask(event, { capacity: 10 }))[0]).toMatch(
    'Of 10 seats, 2 will be taken and 8 held back, so the event will show as Full.',
  );
});

test('added seats say how many they go to', async () => {
  const event = await withHolders(1, { capacity: 1 });
  for (const waiter of await t.newAccounts(2)) await join(waiter, event);
  expect(await ask(event, { capacity: 9 })).toEqual([
    '2 people on the waitlist will be mailed a ticket.',
  ]);
});

describe('an answered question', () => {
  async function answered() {
    const questions = JSON.stringify([{ id: 'q', label: 'Alergies', kind: 'text' }]);
    const event = await addEvent(admin, { questions });
    const ticketData = { eventData: { eventId: event.id }, answers: { q: 'Nuts' } };
    await (await t.newAccount()).post('/tickets/createTicket', { ticketData });
    return event;
  }

  test.each([
    ['May we take photographs?', 'checkbox', 'Alergies (no longer asked)'],
    ['Shirt size', 'text', 'Alergies (no longer asked)'],
    ['Allergies?', 'text', 'Allergies?'],
  ])('that becomes "%s" (%s) has its answers under "%s"', async (label, kind, heading) => {
    const event = await answered();
    await put(event, { questions: [{ id: 'q', label, kind }] });
    const [holder] = (await admin.get(`/events/${event.id}/attendees`)).body.data;
    expect(holder.answers).toEqual([
      { questionId: expect.any(String), label: heading, kind: 'text', answer: 'Nuts' },
    ]);
    expect((await read(event)).questions).toMatchObject([{ label, kind }]);
  });

  test('says so before it is replaced', async () => {
    const questions = [{ id: 'q', label: 'Shirt size', kind: 'text' }];
    expect((await ask(await answered(), { questions }))[0]).toMatch(
      '“Alergies” keeps its 1 answer.',
    );
  });
});

test('a price takes a decimal comma, unless it could mark thousands', async () => {
  const event = await addEvent(admin, { price: '2,50' });
  expect(event.price).toBe(2.5);
  expect((await put(event, { price: '1,250' })).body.errors.price).toMatch(/comma/);
  expect((await put(event, { price: 'two' })).body.errors.price).toBe('Price must be a number');
});

describe('after the club changes its currency', () => {
  afterAll(() => admin.put('/club', { currency: 'KWD' }));

  test('a new price is in it, until the event has tickets', async () => {
    const [empty, sold] = [await addEvent(admin, { price: 2 }), await withHolders(1, { price: 2 })];
    await admin.put('/club', { currency: 'EUR' });
    const priced = async (event, body) => (await put(event, body)).body.data.currency;
    expect(await priced(empty, { ...empty, title: 'Sent back whole' })).toBe('KWD');
    expect(await ask(empty, { price: 2 })).toEqual([
      'The price changes from KWD 2.000 to EUR 2.00, for new tickets.',
    ]);
    expect(await priced(empty, { price: 5 })).toBe('EUR');
    expect(await priced(sold, { price: 5 })).toBe('KWD');
  });
});
