import { addEvent } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });
let admin, event;

async function makeEvent(fields) {
  admin = await t.newAccount('admin');
  const asText = Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]);
  event = await addEvent(admin, Object.fromEntries(asText));
  return event.ticketTypes.map(({ id }) => id);
}
async function join(name, ticketData) {
  t.clock.advance(1);
  const user = await t.newAccount('user', { name, email: `${name.toLowerCase()}@example.edu` });
  const { body } = await user.post('/tickets/createTicket', {
    ticketData: { eventData: { eventId: event.id }, ...ticketData },
  });
  return body.data ?? body.application;
}
const read = async (path) => (await admin.get(`/events/${event.id}/${path}`)).body;
const names = async (path) => (await read(path)).data.map(({ name }) => name);

describe('a series with types and guests', () => {
  let vip, first, second;
  beforeEach(async () => {
    [, vip] = await makeEvent({
      guestsPerHolder: 1,
      ticketTypes: [
        { name: 'Regular', price: 0 },
        { name: 'VIP', price: 5, quota: 2 },
      ],
      sessions: [
        { name: 'Week 1', date: '2027-03-01T18:00' },
        { name: 'Week 2', date: '2027-03-08T18:00' },
      ],
    });
    [first, second] = event.sessions.map(({ id }) => id);
    const sara = await join('Sara', { ticketTypeId: vip, guests: [{ name: 'Dana' }] });
    await join('Omar');
    const waiter = await t.newAccount('user', { name: 'Badr', email: 'badr@example.edu' });
    await waiter.post(`/events/${event.id}/waitlist`, { ticketTypeId: vip });
    await admin.post('/tickets/scan', { eventId: event.id, ticketId: sara.id, sessionId: second });
  });

  test('is listed and exported by type, guest and session', async () => {
    const [dana, , sara] = (await read('attendees')).data;
    expect(dana).toMatchObject({ guestOf: 'Sara', ticketType: 'VIP', walkIn: false });
    expect([sara.guests, Object.keys(sara.sessions)]).toEqual([['Dana'], [second]]);
    expect(await names(`attendees?ticketTypeId=${vip}`)).toEqual(['Dana', 'Sara']);
    expect(await names(`attendees?ticketTypeId=${vip}&filter=waiting`)).toEqual(['Badr']);
    expect((await read('attendees?ticketTypeId=general')).counts).toMatchObject({
      all: 1,
      waiting: 0,
    });
    expect(await names(`attendees?filter=arrived&sessionId=${second}`)).toEqual(['Sara']);
    expect((await read(`attendees?sessionId=${first}`)).counts).toMatchObject({ notArrived: 3 });
    expect((await read('attendees?sessionId=gone')).code).toBe('event_session_not_found');

    const csv = await read('attendees.csv');
    expect(csv).toMatch(/Major,Ticket Type,Guest Of,Walk-in,.*Checked In,Week 1,Week 2\r\n/);
    expect(csv).toMatch(/\nSara,.*,VIP,,No,5,KWD,Paid,.*PM",,"February 1, 2027, 3:00 PM"\r/);
    expect(csv).toMatch(/\nDana,,,,,VIP,Sara,No,5,KWD,Not paid,.*PM",,,\r/);
  });

  test('takes a walk-in of a type into a session, within that type’s quota', async () => {
    const walkIn = (ticketTypeId) =>
      admin.post(`/events/${event.id}/walkIns`, {
        name: 'Noor',
        checkIn: true,
        ticketTypeId,
        sessionId: second,
      });
    expect((await walkIn(vip)).status).toBe(400);
    expect((await walkIn('general')).status).toBe(201);
    const { data } = await read(`attendees?filter=arrived&sessionId=${second}`);
    expect(data).toMatchObject([{ name: 'Noor', ticketType: 'Regular' }, { name: 'Sara' }]);
  });

  test('is written to in parts, as they were counted, and keeps what was sent', async () => {
    const parts = [
      [{}, 'omar sara'],
      [{ group: 'everybody', ticketTypeId: vip }, 'badr sara'],
      [{ group: 'waiting' }, 'badr'],
      [{ group: 'arrived' }, 'sara'],
      [{ group: 'notArrived', sessionId: first }, 'omar sara'],
      [{ group: 'notArrived', sessionId: second }, 'omar'],
    ] as const;
    for (const [index, [part, who]] of parts.entries()) {
      t.clock.advance(1);
      const recipients = who.split(' ').length;
      expect(await read(`audience?${new URLSearchParams(part)}`)).toEqual({ recipients });
      await admin.post(`/events/${event.id}/message`, {
        ...part,
        subject: `#${index}`,
        message: 'Hi',
      });
    }
    for (const name of ['badr', 'omar', 'sara']) {
      const got = (await t.deliverMail(`${name}@example.edu`)).filter(
        ({ subject }) => subject[0] === '#',
      );
      const due = parts.flatMap(([, who], index) => (who.includes(name) ? `#${index}` : []));
      expect(got.map(({ subject }) => subject).sort()).toEqual(due);
      expect(got[0].text).toMatch(name === 'badr' ? /waitlist/ : /have a ticket/);
    }
    const { data, total } = await read('messages');
    expect([total, data[0]]).toMatchObject([
      6,
      { subject: '#5', group: 'notArrived', sessionId: second, recipients: 1, sender: admin.name },
    ]);
  });
});

test('applications are searched, filtered, exported and written to', async () => {
  const [ticketTypeId] = await makeEvent({
    ticketTypes: [{ name: 'Hacker', price: 0, quota: 4, needsApproval: true }],
    questions: [
      { id: 'why', label: 'Why?', kind: 'longText' },
      { id: 'skills', label: 'Skills', kind: 'choices', choices: ['C', 'C++', 'Go'] },
      { id: 'team', label: 'Team', kind: 'checkbox' },
    ],
  });
  const apply = (name, answers) => join(name, { ticketTypeId, answers });
  await apply('Sara', { why: 'أُحبّ البرمجة\nكثيرًا', skills: ['C++', 'Go'], team: true });
  await apply('Omar', { skills: ['C'] });
  const { id } = await apply('Badr', { skills: ['Go'] });
  await admin.post(`/applications/${id}/approve`, { message: 'Welcome' });

  expect(await read('applications')).toMatchObject({
    data: [
      { name: 'Sara', answers: [{ kind: 'longText' }, { answer: 'C++; Go' }, { answer: 'Yes' }] },
      { name: 'Omar' },
    ],
    counts: { pending: 2, approved: 1, declined: 0 },
    seats: { free: 9, byType: { [ticketTypeId]: 3 } },
  });
  expect(await names(`applications?q=${encodeURI('احب البرمجه SARA')}`)).toEqual(['Sara']);
  expect(await names('applications?q=skills')).toEqual([]);
  expect(await names('applications?questionId=skills&choice=C')).toEqual(['Omar']);
  expect(await names('applications?questionId=team&choice=false')).toEqual(['Omar']);
  expect(await read('applications?status=approved')).toMatchObject({
    ids: [id],
    data: [{ message: 'Welcome' }],
  });
  expect((await read('attendees')).applicants).toBe(2);
  expect(await read('applications.csv')).toMatch(
    /Ticket Type,Why\?,Skills,Team,Status,Message,Applied,Decided\r\nSara,.*\r\nOmar,.*Undecided.*\r\nBadr,.*Approved,Welcome/s,
  );

  const sent = { group: 'applicants', subject: 'Soon', message: 'We decide on Sunday.' };
  expect((await admin.post(`/events/${event.id}/message`, sent)).body.recipients).toBe(2);
  const mail = (await t.deliverMail('omar@example.edu')).find(({ subject }) => subject === 'Soon');
  expect(mail.text).toContain('because you applied');
  expect(
    (await admin.post(`/events/${event.id}/people/add`, { list: 'omar@example.edu' })).body.skipped,
  ).toMatchObject([{ cause: 'applied' }]);
});
