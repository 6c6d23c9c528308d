import {
  addEvent,
  eventForm,
  getTicket,
  register,
  seatsLeft,
  sampleCover,
} from '../../../test/sample-events';
import { join, leave, standings, statusOf } from '../../../test/sample-waitlist';
import { useTestSite, type Account } from '../../../test/test-site';
import { storedQuestionsOf } from '../events/questions';
import { issueWalkIn } from '../tickets/walk-in';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const edit = ({ id }, changes) => admin.put(`/events/update/${id}`, changes);
const placesOf = async (person) => (await person.get(`/tickets/waitlist/${person.id}`)).body.data;
const rowOf = (table, id) =>
  t.site.db.read.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirstOrThrow();
const answersOn = async (ticketId) => JSON.parse((await rowOf('tickets', ticketId)).answers);

/** A holds the only seat, and B and C wait. */
async function soldOut(fields = {}) {
  const event = await addEvent(admin, { capacity: 1, ...fields });
  const [a, b, c] = await t.newAccounts(3);
  const ticket = await getTicket(t, a, event);
  for (const person of [b, c]) await join(person, event);
  return { event, ticket, a, b, c };
}

describe('the waitlist', () => {
  test('A cancels twice while B and C wait: B gets one ticket and a mail, and A’s QR is dead', async () => {
    const { event, ticket, a, b, c } = await soldOut();
    const { cursor } = (await admin.get(`/door/${event.id}/list`)).body;
    await Promise.all([1, 2].map(() => a.delete(`/tickets/${ticket.id}`)));

    expect(await standings([a, b, c], event)).toEqual(['out', 'ticket', 1]);
    expect((await admin.post('/tickets/scan', { qrId: ticket.code })).body.verdict).toBe(
      'notFound',
    );
    expect((await admin.get(`/door/${event.id}/list?since=${cursor}`)).body).toMatchObject({
      tickets: [{ id: (await statusOf(b, event)).ticketId }],
      removed: [ticket.id],
    });
    const mails = await t.deliverMail(b.email);
    expect(mails.map(({ subject }) => subject)).toEqual([expect.stringContaining(event.title)]);
    expect(await t.deliverMail(c.email)).toEqual([]);
    expect((await t.deliverMail(a.email)).map(({ subject }) => subject)).toEqual([
      `Ticket cancelled: ${event.title}`,
    ]);
  });

  test('full at 2, capacity goes to 3: one seat opens, or goes to the first in line', async () => {
    const { event, a, b, c } = await soldOut({ capacity: 2 });
    await register(b, event);
    expect((await edit(event, { capacity: 3 })).body.data.availableTickets).toBe(1);

    await edit(event, { capacity: 2 });
    for (const person of [c, admin]) await join(person, event);
    const { data } = (await edit(event, { capacity: 3 })).body;
    expect(data).toMatchObject({ availableTickets: 0, waiting: 1, registrationState: 'full' });
    expect(await standings([a, b, c, admin], event)).toEqual(['ticket', 'ticket', 'ticket', 1]);
  });

  test('joining twice keeps a place, and whoever leaves comes back last', async () => {
    const { event, b, c } = await soldOut();
    expect(await join(b, event)).toMatchObject({ status: 201, body: { position: 1 } });
    expect([await leave(b, event), await leave(b, event)]).toMatchObject([
      { status: 200 },
      { status: 200 },
    ]);
    expect((await join(b, event)).body.position).toBe(2);
    expect(await placesOf(c)).toMatchObject([{ position: 1, event: { id: event.id, waiting: 2 } }]);
  });

  test('whoever cannot join is told why', async () => {
    const { event, a } = await soldOut();
    const why = async (person, to) => (await join(person, to)).body.message;
    expect(await why(a, event)).toBe('You are already registered for this event.');
    expect(await why(a, await addEvent(admin))).toContain('has a free seat');
    const later = await addEvent(admin, { registrationOpensAt: '2027-02-20T10:00' });
    expect(await why(a, later)).toContain('has not opened yet');
    expect(await why(a, { id: 'unknown' })).toBe('Event not found.');
  });

  test('once registration ends the line stands still, until it is reopened', async () => {
    const { event, ticket, a, b, c } = await soldOut({ registrationClosesAt: '2027-02-02T10:00' });
    t.clock.set(event.registrationClosesAt);
    await a.delete(`/tickets/${ticket.id}`);
    expect([await seatsLeft(t, event), await placesOf(b)]).toEqual([1, []]);
    expect((await join(a, event)).body.message).toContain('registration has ended');

    await edit(event, { registrationClosesAt: '2027-02-10T10:00' });
    expect(await standings([b, c], event)).toEqual(['ticket', 1]);
  });

  test('somebody who becomes a scanner leaves the line', async () => {
    const { event, b, c } = await soldOut();
    await admin.put(`/user/${b.id}`, { role: 'scanner' });
    expect(await standings([b, c], event)).toEqual(['out', 1]);
  });

  test('deleting an event clears its line', async () => {
    const { event, b, c } = await soldOut();
    await admin.delete(`/events/delete/${event.id}`);
    expect(await standings([b, c], event)).toEqual(['out', 'out']);
  });
});

describe('questions', () => {
  const number = { id: 'number', label: 'Student number', kind: 'text', required: true };
  const diet = { id: 'diet', label: 'Diet', kind: 'choice', choices: ['Any', 'Vegan'] };
  const rules = { id: 'rules', label: 'I accept the rules', kind: 'checkbox', required: true };
  const asking = (fields = {}) =>
    addEvent(admin, { questions: JSON.stringify([number, diet, rules]), ...fields });
  const answer = (person, { id }, answers) =>
    person.post('/tickets/createTicket', { ticketData: { eventData: { eventId: id }, answers } });

  test('each bad answer is named, and takes no seat', async () => {
    const event = await asking();
    const { status, body } = await answer(admin, event, { number: ' ', diet: 'Fish', rules: 'on' });
    expect([status, body.message]).toEqual([400, 'Student number: Please answer this question']);
    expect(body.errors).toEqual({
      'answers.number': 'Please answer this question',
      'answers.diet': 'Please pick one of the choices',
      'answers.rules': 'This answer must be true or false',
    });
    expect((await answer(admin, event, { number: 'x'.repeat(301) })).body.errors).toEqual({
      'answers.number': 'An answer must be 300 characters or less',
      'answers.rules': 'Please tick this box to continue',
    });
    expect(await seatsLeft(t, event)).toBe(10);
  });

  test('answers go from the line to the ticket, outlive their question and leave with the account', async () => {
    const event = await asking({ capacity: 1 });
    const [a, b] = await t.newAccounts(2);
    const { id } = (await answer(a, event, { number: ' 1 ', rules: true, extra: 'x' })).body.data;
    expect(await answersOn(id)).toEqual({ number: '1', rules: true });
    expect((await join(b, event)).status).toBe(400);
    const answers = { number: '=1+1 <b>٢', diet: 'Vegan', rules: true };
    await join(b, event, answers);

    const questions = [number, { label: 'Shirt', kind: 'text' }];
    expect((await edit(event, { questions })).body.data.questions).toEqual([
      number,
      { ...questions[1], id: expect.stringMatching(/\w/), required: false },
    ]);
    await edit(event, { title: 'Renamed' });
    const stored = storedQuestionsOf((await rowOf('events', event.id)) as never);
    expect(stored.map(({ removed }) => removed)).toEqual([undefined, undefined, true, true]);

    await admin.delete(`/user/${a.id}`);
    expect(await answersOn((await statusOf(b, event)).ticketId)).toEqual(answers);
    expect(await answersOn(id)).toEqual({});
  });

  test('a walk-in need not answer', async () => {
    const event = await asking();
    const guest = { name: 'Sample Guest', answers: { diet: 'Vegan' } };
    const { id } = await t.site.db.write((trx) => issueWalkIn(trx, t.site, event.id, guest));
    expect(await answersOn(id)).toEqual({ diet: 'Vegan' });
  });

  test.each([
    ['[{', 'must be a JSON list'],
    [[{ ...number, label: ' ' }], 'needs its wording'],
    [
      [{ ...number, kind: 'essay' }],
      'one of: text, choice, checkbox, longText, choices, link, file',
    ],
    [[{ ...diet, choices: ['Any'] }], 'at least 2 choices'],
    [[{ ...diet, choices: ['Any', ' Any'] }], 'the same choice twice'],
    [[number, number], 'the same id'],
    [Array(11).fill({ label: 'Why?', kind: 'text' }), 'at most 10 questions'],
  ])('a bad list of questions is refused with its cause (%#)', async (questions, cause) => {
    expect(await edit(await addEvent(admin), { questions })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  });
});

test('a duplicate has a cover of its own, which outlives the original', async () => {
  const original = await addEvent(admin, { coverImage: await sampleCover() });
  const fields = { coverImage: undefined, coverFrom: original.id };
  const copy = await addEvent(admin, fields);
  await admin.delete(`/events/delete/${original.id}`);

  for (const query of ['', '?w=480', '?w=960', '?w=1600']) {
    const picture = await t.app.inject(`/uploads/eventsImage/${copy.coverImage}${query}`);
    expect(picture.statusCode).toBe(200);
  }
  expect((await admin.post('/events', await eventForm(fields))).body.errors).toEqual({
    coverImage: 'The cover to copy no longer exists: choose another',
  });
});
