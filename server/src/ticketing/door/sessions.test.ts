import { openDoor } from '../../../test/sample-door';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
const WEEKS = ['01', '08', '15'].map((day, n) => ({
  name: `Week ${n + 1}`,
  date: `2027-03-${day}T15:00:00Z`,
}));
let admin, door, ticket, weeks;

const scan = (body = {}) => door.scan(admin, { qrId: ticket.code, ...body });
const arrivals = async () => (await door.attendance()).sessions.map(({ arrived }) => arrived);
const collected = async () => (await door.attendance()).collected[0]?.amount;

async function edit(changes) {
  const { status, body } = await admin.put(`/events/update/${door.event.id}`, changes);
  expect(status).toBe(200);
  return body.data;
}

async function open(fields) {
  t.clock.set('2027-03-01T14:55:00Z');
  admin = await t.newAccount('admin');
  door = await openDoor(t, admin, { date: WEEKS[0].date });
  weeks = fields && (await edit(fields)).sessions;
  ticket = await door.newTicket();
}

test('a ticket is admitted once to each session, and pays once', async () => {
  await open({ sessions: WEEKS });
  expect(await scan()).toMatchObject({
    verdict: 'admitted',
    sessionId: weeks[0].id,
    amountToCollect: 1.25,
  });
  const { cursor } = await door.list();
  const replies = await Promise.all([1, 2, 3].map(() => scan({ sessionId: weeks[1].id })));

  expect(replies.map(({ verdict }) => verdict).sort()).toEqual([
    'admitted',
    'alreadyUsed',
    'alreadyUsed',
  ]);
  for (const reply of replies)
    expect([reply.amountToCollect, reply.amountPaid]).toEqual([undefined, 1.25]);
  expect((await door.list(cursor)).tickets).toMatchObject([
    { used: { sessionId: weeks[0].id }, alsoUsed: [{ sessionId: weeks[1].id }] },
  ]);
  expect([await arrivals(), await collected()]).toEqual([[1, 1, 0], 1.25]);
  expect(await door.attendance(weeks[2].id)).toMatchObject({ arrived: 0, arrivals: [] });
  expect(await door.attendance(weeks[1].id)).toMatchObject({ arrived: 1, conflicts: [] });
});

test('a series that is under way takes its turn by its next session', async () => {
  await open({ sessions: WEEKS, title: 'Series' });
  const talk = await addEvent(admin, { title: 'Talk', date: '2027-03-04T18:00' });
  const holder = await t.newAccount();
  for (const event of [door.event, talk]) await getTicket(t, holder, event);
  const titles = async (): Promise<string[]> => {
    const { body } = await holder.get(`/tickets/userTickets/${holder.id}/1/all`);
    return body.map(({ eventData }) => eventData.title);
  };
  t.clock.set('2027-03-01T15:05:00Z');
  expect(await titles()).toEqual(['Series', 'Talk']);
  t.clock.set('2027-03-01T19:00:00Z');
  expect(await titles()).toEqual(['Talk', 'Series']);
});

test('a holder’s data download has each session that they came to', async () => {
  await open({ sessions: WEEKS });
  const holder = await t.newAccount();
  const { code } = await getTicket(t, holder, door.event);
  for (const { id } of [weeks[0], weeks[2]]) await scan({ qrId: code, sessionId: id });
  await scan({ sessionId: weeks[1].id });
  const [{ sessionsAttended }] = (await holder.get(`/user/${holder.id}/data`)).body.tickets;
  expect(sessionsAttended.map(({ name }) => name)).toEqual(['Week 1', 'Week 3']);
});

test('an undo frees its own session, and the money only with the last admission', async () => {
  await open({ sessions: WEEKS });
  const first = await scan();
  const second = await scan({ sessionId: weeks[1].id });
  expect((await door.undo(admin, first.scanId)).stillUsed).toBeUndefined();
  expect([await arrivals(), await collected()]).toEqual([[0, 1, 0], 1.25]);
  expect(await scan({ scanId: second.scanId })).toEqual(second);

  await door.undo(admin, second.scanId);
  expect(await collected()).toBeUndefined();
  expect((await scan()).amountToCollect).toBe(1.25);
});

test('a cancelled or foreign session is refused live, and an offline scan of one is kept', async () => {
  await open({ sessions: WEEKS });
  await edit({ sessions: [weeks[0], weeks[2]] });
  const live = (sessionId) => admin.post('/tickets/scan', { qrId: ticket.code, sessionId });
  expect((await live(weeks[1].id)).body.code).toBe('event_session_cancelled');
  expect((await live('elsewhere')).body.code).toBe('event_session_not_found');

  await scan({ sessionId: weeks[1].id, doorVerdict: 'admitted' });
  await scan({ sessionId: 'elsewhere', doorVerdict: 'admitted' });
  expect(await arrivals()).toEqual([1, 1, 0]);
});

test.each([
  ['the session that they were at', WEEKS, [1, 0, 0], 'alreadyUsed'],
  ['no session of another week', WEEKS.slice(1), [0, 0], 'admitted'],
])('check-ins from before an event had sessions go to %s', async (_title, sessions, came, next) => {
  await open();
  await scan();
  const { cursor } = await door.list();
  await edit({ sessions });
  expect(await arrivals()).toEqual(came);
  expect((await door.list(cursor)).tickets).toHaveLength(1);
  expect(await scan()).toMatchObject({ verdict: next, amountPaid: 1.25 });
});

test('what a door queued under 0.2.0 goes to the sessions nearest its times', async () => {
  await open({ sessions: WEEKS });
  t.clock.set('2027-03-20T12:00:00Z');
  admin = await t.newAccount('admin');
  const queued = (scanId, scannedAt) => [
    '/tickets/scan',
    { ticketId: ticket.id, eventId: door.event.id, scanId, scannedAt, doorVerdict: 'admitted' },
  ];
  for (const [url, body] of [
    queued('old-3', '2027-03-15T15:01:00.000Z'),
    queued('old-2', '2027-03-08T15:01:00.000Z'),
    ['/tickets/undoScan', { scanId: 'old-2', undoId: 'old-undo' }],
    queued('old-1', '2027-03-01T14:58:00.000Z'),
    // A code that was not on the door's list was kept whole.
    [
      '/tickets/scan',
      {
        qrId: ticket.code,
        eventId: door.event.id,
        scanId: 'old-turned-away',
        scannedAt: '2027-03-08T15:02:00.000Z',
        doorVerdict: 'notFound',
      },
    ],
  ])
    expect((await admin.post(url, body)).status).toBe(200);
  expect((await admin.get(`/door/${door.event.id}/attendance`)).body).toMatchObject({
    sessions: [{ arrived: 1 }, { arrived: 0 }, { arrived: 1 }],
    collected: [{ amount: 1.25 }],
    conflicts: [],
  });
});

test('the door hears a type’s present name', async () => {
  await open({ ticketTypes: [{ name: 'Early', price: 1 }] });
  const { cursor } = await door.list();
  await edit({ ticketTypes: [{ id: 'general', name: 'Gold', price: 1 }] });
  expect((await door.list(cursor)).ticketTypes).toEqual([{ id: 'general', name: 'Gold' }]);
  expect((await scan()).ticketType).toBe('Gold');
});
