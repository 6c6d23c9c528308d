import { parseCsv } from 'hucre/csv';
import { readSheet } from 'read-excel-file/node';
import { addEvent, getTicket } from '../../../test/sample-events';
import { multipart, useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../../accounts/auth/access-tokens';

const t = useTestSite({}, { perTest: true });
let admin;
beforeEach(async () => {
  admin = await t.newAccount('admin');
});

const COLLEGE = 'College of Computing and Systems';
const QUESTIONS = [
  { id: 'note', label: '=Note', kind: 'text' },
  { id: 'photo', label: 'Photos', kind: 'checkbox' },
];

const holder = async (event, person) => getTicket(t, await t.newAccount('user', person), event);
const walkIn = (event, body) => admin.post(`/events/${event.id}/walkIns`, body);
const checkIn = (event, { id }) => admin.post('/tickets/scan', { eventId: event.id, ticketId: id });
const edit = (event, fields) => admin.put(`/events/update/${event.id}`, multipart(fields));
const list = async (event, query = '') =>
  (await admin.get(`/events/${event.id}/attendees?${query}`)).body;
const names = async (event, query) => (await list(event, query)).data.map(({ name }) => name);

/** Both formats of an export. Each is read by another library than the one that wrote it. */
async function download(path) {
  const session = await t.site.db.read
    .selectFrom('sessions')
    .select('id')
    .where('userId', '=', admin.id)
    .executeTakeFirstOrThrow();
  const headers = { authorization: `Bearer ${await signAccessToken(t.site, session.id)}` };
  const csv = await t.app.inject({ url: `/api${path}.csv`, headers });
  const xlsx = await t.app.inject({ url: `/api${path}.xlsx`, headers });
  return {
    reply: csv,
    csv: parseCsv(csv.body, { delimiter: ',', typeInference: false }) as string[][],
    xlsx: (await readSheet(xlsx.rawPayload, { trim: false })).map((row) =>
      row.map((cell) => cell ?? ''),
    ),
  };
}

test('an admin filters and searches the people of an event, and undoes a check-in', async () => {
  const event = await addEvent(admin, { capacity: 3 });
  const sara = await holder(event, { name: 'sara', phoneNumber: '+96551234567' });
  await holder(event, { name: 'Zoë', email: 'z@example.com' });
  await walkIn(event, { name: 'أحمد محمد الصباح' });
  for (const name of ['Omar', 'Badr'])
    await (await t.newAccount('user', { name })).post(`/events/${event.id}/waitlist`, {});
  await checkIn(event, sara);

  expect((await list(event)).counts).toEqual({
    all: 3,
    arrived: 1,
    notArrived: 2,
    walkIns: 1,
    waiting: 2,
  });
  expect(await names(event, '')).toEqual(['sara', 'Zoë', 'أحمد محمد الصباح']);
  expect(await names(event, 'filter=waiting')).toEqual(['Omar', 'Badr']);
  expect((await list(event, 'filter=waiting&q=badr')).data).toMatchObject([{ position: 2 }]);
  expect(await names(event, `q=${encodeURI('احمد الصباح')}`)).toEqual(['أحمد محمد الصباح']);
  expect(await names(event, 'filter=notArrived&q=ZOE')).toEqual(['Zoë']);
  expect(await names(event, 'q=z@example.com')).toEqual(['Zoë']);
  expect(await names(event, 'q=5123+4567')).toEqual(['sara']);
  expect(await names(event, 'q=%25')).toEqual([]);
  expect((await list(event, 'filter=late')).message).toMatch('The filter must be all, arrived');

  const [{ arrival }] = (await list(event, 'filter=arrived')).data;
  await admin.post('/tickets/undoScan', { scanId: arrival.scanId });
  expect(await names(event, 'filter=arrived')).toEqual([]);
  await admin.delete(`/tickets/${sara.id}`);
  expect(await names(event, '')).toEqual(['Omar', 'Zoë', 'أحمد محمد الصباح']);
});

test('a walk-in takes a free seat, then a held-back one, and is then refused', async () => {
  const event = await addEvent(admin, { capacity: 2, price: 1.25 });
  await edit(event, { availableTickets: 1 });
  expect((await walkIn(event, { name: ' ' })).body.errors).toEqual({ name: 'Name is required' });

  const first = await walkIn(event, { name: 'Noor', checkIn: true });
  expect(first.body.message).toBe('Noor is checked in. Collect KWD 1.250.');
  expect((await list(event)).seats).toEqual({ free: 0, heldBack: 1 });
  expect((await walkIn(event, { name: 'Dana' })).status).toBe(201);
  const refused = await walkIn(event, { name: 'Late', checkIn: true });
  expect([refused.status, refused.body.message]).toEqual([400, expect.stringMatching(/seat/)]);
  expect((await admin.get(`/door/${event.id}/attendance`)).body).toMatchObject({
    arrived: 1,
    expected: 2,
    collected: [{ amount: 1.25 }],
  });
});

test('the ticket of a deleted account is counted, but not as a walk-in', async () => {
  const event = await addEvent(admin);
  const user = await t.newAccount();
  await checkIn(event, await getTicket(t, user, event));
  await admin.delete(`/user/${user.id}`);
  expect((await list(event)).data).toMatchObject([{ name: 'Deleted user', walkIn: false }]);
});

test('exports read as typed, in the club’s zone, and hold no formula', async () => {
  const title = 'ليلة "Hack"/2';
  const event = await addEvent(admin, { title, price: 1.25, questions: JSON.stringify(QUESTIONS) });
  const fatima = await holder(event, {
    name: 'فاطمة',
    email: 'f@example.edu',
    phoneNumber: '+96551234567',
    college: COLLEGE,
    major: 'Software Engineering',
  });
  const notes = ['<b>"a", b</b>\n=2+2', '@SUM(A1)', '-1', '00123', '202712345678', '3/4', '42'];
  for (const note of notes) {
    t.clock.advance(1);
    await walkIn(event, { name: '=1+1', answers: { note, photo: true } });
  }
  await edit(event, { questions: JSON.stringify([QUESTIONS[0]]) });
  t.clock.set('2027-03-01T22:00:00Z');
  await checkIn(event, fatima);

  const { reply, csv, xlsx } = await download(`/events/${event.id}/attendees`);
  const registered = 'February 1, 2027, 3:00 PM';
  expect(xlsx.map((row) => row.join('|'))).toEqual([
    'Name|Email|Phone Number|College|Major|=Note|Photos (no longer asked)|Walk-in|Price|Currency|Paid|Registered|Checked In',
    `فاطمة|f@example.edu|+96551234567|${COLLEGE}|Software Engineering|||No|1.25|KWD|Paid|${registered}|March 2, 2027, 1:00 AM`,
    ...notes.map((note) => `=1+1|||||${note}|Yes|Yes|1.25|KWD|Not paid|${registered}|`),
  ]);
  expect(csv.map((row) => row.map((cell) => cell.trim()))).toEqual(
    xlsx.map((row) => row.map(String)),
  );
  expect([xlsx[1][8], csv[1][8]]).toEqual([1.25, '1.25']);
  expect(csv.slice(2).map((row) => row[5])).toEqual([
    notes[0],
    ...notes.slice(1, -1).map((note) => `\t${note}`),
    '42',
  ]);
  expect([...reply.rawPayload.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(reply.body).toContain('\r\nفاطمة,f@example.edu,"\t+96551234567",');
  expect(reply.body).toContain('\r\n"\t=1+1",,,,,"<b>""a"", b</b>\n=2+2",');
  expect(reply.headers['content-disposition']).toContain(encodeURI('ليلة Hack 2 attendees.csv'));
  expect((await admin.get('/events/unknown/attendees.csv')).status).toBe(404);
});

test('exports have student numbers while the club asks for them', async () => {
  const event = await addEvent(admin);
  await holder(event, { name: 'Zed', studentNumber: '00123' });
  await admin.put('/club', { newcomerFields: ['studentNumber'] });
  const sheets = [await download(`/events/${event.id}/attendees`), await download('/user/export')];
  await admin.put('/club', { newcomerFields: [] });
  for (const { xlsx } of sheets) {
    const column = xlsx[0].indexOf('Student Number');
    expect(xlsx.find(([name]) => name === 'Zed')[column]).toBe('00123');
  }
});

test('a long list is paged and exported with everybody in it once', async () => {
  const event = await addEvent(admin, { capacity: 600 });
  const people = Array.from({ length: 510 }, (_, n) => ({ id: `n${1000 + n}`, createdAt: 1 }));
  await t.site.db.write(async (trx) => {
    const users = people.map((row) => ({
      ...row,
      name: row.id,
      email: `${row.id}@example.edu`,
      role: 'user' as const,
      searchText: row.id,
    }));
    const tickets = people.map(({ id, createdAt }) => ({
      ...{ id, createdAt, eventId: event.id, userId: id, holderName: id, code: id, qrCode: id },
      ...{ priceMinor: 0, currency: 'KWD', revision: 1, answers: '{}' },
    }));
    await trx.insertInto('users').values(users).execute();
    await trx.insertInto('tickets').values(tickets).execute();
  });

  const ids = people.map(({ id }) => id);
  expect(await names(event, 'page=21')).toEqual(ids.slice(500));
  const attendees = await download(`/events/${event.id}/attendees`);
  const users = await download('/user/export');
  for (const format of ['csv', 'xlsx']) {
    expect(attendees[format].map(([name]) => name)).toEqual(['Name', ...ids]);
    expect(users[format].map(([name]) => name)).toEqual(['Name', admin.name, ...ids]);
  }
});

test('the dashboard counts days in the club’s zone, turnout and colleges', async () => {
  const event = await addEvent(admin, { title: 'Past', date: '2027-03-02T18:00' });
  const coming = await addEvent(admin, { date: '2027-06-01T18:00' });
  t.clock.set('2027-03-01T20:59:59Z');
  await checkIn(event, await holder(event, { college: COLLEGE }));
  t.clock.set('2027-03-01T21:00:00Z');
  await checkIn(event, await holder(event, { college: COLLEGE }));
  await walkIn(event, { name: 'Guest', checkIn: true });
  await holder(event, { college: 'Absent' });
  await holder(coming, {});
  await admin.delete(`/tickets/${(await holder(event, {})).id}`);

  const { registrations, turnout, colleges } = (await admin.get('/insights')).body;
  expect(registrations).toHaveLength(30);
  expect(registrations.slice(-3)).toEqual([
    { day: '2027-02-28', count: 0 },
    { day: '2027-03-01', count: 1 },
    { day: '2027-03-02', count: 4 },
  ]);
  expect(turnout).toMatchObject([{ title: 'Past', arrived: 3, expected: 4 }]);
  expect(colleges).toEqual([{ college: COLLEGE, arrived: 2 }, { arrived: 1 }]);
});

test('a phone is found as it was typed, among attendees, in the line and among users', async () => {
  const event = await addEvent(admin, { capacity: 2 });
  await holder(event, { name: 'Sara', phoneNumber: '+96559876543' });
  await holder(event, { name: 'Other', phoneNumber: '+96565435987' });
  const waiting = await t.newAccount('user', { name: 'Omar', phoneNumber: '+447400123456' });
  await waiting.post(`/events/${event.id}/waitlist`, {});

  for (const typed of ['5987-6543', '(+965) 5987.6543', '00965 59876543', 'sara ٥٩٨٧-٦٥٤٣']) {
    const q = `q=${encodeURIComponent(typed)}`;
    expect(await names(event, q)).toEqual(['Sara']);
    expect((await admin.get(`/user/all/1?${q}`)).body).toMatchObject([{ name: 'Sara' }]);
  }
  expect(await names(event, 'filter=waiting&q=07400-123456')).toEqual(['Omar']);
});

test('an event’s mails give its last day, and link the addresses that organisers typed', async () => {
  const [map, form] = ['https://example.com/map', 'https://example.com/form'];
  const when = { date: '2027-03-06T09:00', endDate: '2027-03-08T17:00' };
  const event = await addEvent(admin, { ...when, location: `Hall A (${map})` });
  await holder(event, { name: 'www.name.example', email: 'sara@example.edu' });
  await admin.post(`/events/${event.id}/message`, { subject: 'Form', message: `See ${form}.` });

  const mails = await t.deliverMail('sara@example.edu');
  expect(mails).toHaveLength(2);
  for (const { text, html } of mails) {
    expect(text).toContain('March 6, 2027, 9:00 AM – March 8, 2027, 5:00 PM');
    expect(html).toContain(`href="${map}"`);
    expect(html).not.toContain('//www.name.example');
  }
  expect(mails.find(({ subject }) => subject === 'Form').html).toContain(`href="${form}"`);
});
