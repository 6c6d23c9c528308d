import { addEvent, getTicket, register } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

// The clock starts at 15:00 on 1 February 2027 in Kuwait.
const EVENTS = {
  'last year': { date: '2026-05-01T18:00' },
  full: { date: '2027-02-10T18:00', capacity: 1 },
  'last night': { date: '2027-01-31T18:00' },
  online: {
    date: '2027-02-20T18:00',
    eventType: 'online',
    meetingLink: 'https://meet.example.com/a',
  },
  running: { date: '2027-02-01T14:00' },
  'not yet': { date: '2027-04-01T18:00', registrationOpensAt: '2027-03-01T09:00' },
  'closed early': { date: '2027-02-15T18:00', registrationClosesAt: '2027-02-01T15:00' },
};

const t = useTestSite();
const events = {};
let admin: Account;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  for (const [title, fields] of Object.entries(EVENTS)) {
    events[title] = await addEvent(admin, { title, ...fields });
  }
  await register(admin, events['full']);
});
afterEach(() => t.clock.set('2027-02-01T12:00Z'));

const titles = async (path) => (await admin.get(path)).body.data.map(({ title }) => title);

test('coming events are listed soonest first, then past ones latest first', async () => {
  const { data, total } = (await t.visitor.get('/events/all/1/100')).body;
  expect(total).toBe(7);
  expect(data.map(({ title, registrationState }) => [title, registrationState])).toEqual([
    ['running', 'open'],
    ['full', 'full'],
    ['closed early', 'ended'],
    ['online', 'open'],
    ['not yet', 'notYet'],
    ['last night', 'ended'],
    ['last year', 'ended'],
  ]);
  expect(await titles('/events/all/2/3')).toEqual(['online', 'not yet', 'last night']);
  expect(await titles('/events/all/4/3')).toEqual([]);
});

test.each([
  ['open', '', ['running', 'online', 'not yet']],
  ['closed', 'all', ['full', 'closed early', 'last night', 'last year']],
  ['open', 'in-person', ['running', 'not yet']],
  ['all', 'online', ['online']],
])('the %s filter with type "%s" lists and counts alike', async (status, type, expected) => {
  expect(await titles(`/events/all/1/10?status=${status}&eventType=${type}`)).toEqual(expected);
  const counted = await t.visitor.get(`/events/count/${status}?eventType=${type}`);
  expect(counted.body).toEqual({ count: expected.length });
});

test.each([
  ['/events/all/0/6', 'Pages count from 1.'],
  ['/events/all/1/101', 'The page size must be 100 or less.'],
  ['/events/count/soon', 'The status must be all, open or closed.'],
])('%s is refused with its cause', async (path, message) => {
  expect(await t.visitor.get(path)).toMatchObject({ status: 400, body: { message } });
});

test('the closest event is the next to start, until there is none', async () => {
  const closest = async (query = '') => (await t.visitor.get(`/events/closestEvent${query}`)).body;
  expect(await closest()).toMatchObject({ title: 'full', date: '2027-02-10T15:00:00.000Z' });
  expect(await closest('?eventType=online')).toMatchObject({ title: 'online' });
  t.clock.set('2028-01-01');
  expect(await closest()).toEqual({ message: 'There are no upcoming events.' });
});

test('scanners choose among in-person events, until a day after each has ended', async () => {
  const coming = ['running', 'full', 'closed early', 'not yet'];
  expect(await titles('/events/getEventsForScanner')).toEqual(['last night', ...coming]);
  t.clock.set('2027-02-01T18:00Z');
  expect(await titles('/events/getEventsForScanner')).toEqual(coming);
});

test.each([
  ['full', 'This event is closed: it is full.'],
  ['last night', 'This event is closed: registration has ended.'],
  ['closed early', 'This event is closed: registration has ended.'],
  ['not yet', 'Registration for this event has not opened yet.'],
])('registering for the "%s" event is refused with the reason', async (title, message) => {
  const reply = await register(await t.newAccount(), events[title]);
  expect(reply).toMatchObject({ status: 400, body: { message } });
});

test('a meeting link reaches admins and holders, and no list', async () => {
  const [holder, other] = await t.newAccounts(2);
  const { id, meetingLink } = events['online'];
  const ticket = await getTicket(t, holder, { id });
  const seesLink = async (caller, path) =>
    JSON.stringify((await caller.get(path)).body).includes(meetingLink);
  const statusOf = (account) => `/tickets/checkTicketStatus/${account.id}/${id}`;

  expect(await seesLink(admin, `/events/${id}`)).toBe(true);
  expect(await seesLink(holder, `/events/${id}`)).toBe(true);
  expect(await seesLink(holder, statusOf(holder))).toBe(true);
  expect(await seesLink(t.visitor, `/events/${id}`)).toBe(false);
  expect(await seesLink(other, `/events/${id}`)).toBe(false);
  expect(await seesLink(other, statusOf(other))).toBe(false);
  expect(await seesLink(other, statusOf(holder))).toBe(false);
  expect(await seesLink(admin, '/events/all/1/100')).toBe(false);
  expect(await seesLink(admin, '/events/closestEvent?eventType=online')).toBe(false);

  await holder.delete(`/tickets/${ticket.id}`);
  expect(await seesLink(holder, `/events/${id}`)).toBe(false);
});
