import { openDoor } from '../../../test/sample-door';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account,
  dana: Account,
  omar: Account,
  door,
  ticket,
  serial = 0;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  dana = await t.newAccount('scanner', { name: 'Dana' });
  omar = await t.newAccount('member', { name: 'Omar' });
});
beforeEach(async () => {
  door = await openDoor(t, admin);
  ticket = await door.newTicket();
});

const at = (time) => `2027-02-01T${time}:00.000Z`;
const live = (time = '11:00') => ({
  qrId: ticket.code,
  scanId: `scan-${serial++}`,
  scannedAt: at(time),
});
const offline = (time?, doorVerdict = 'admitted') => ({ ...live(time), doorVerdict });
const used = async () => (await door.list()).tickets.find(({ id }) => id === ticket.id).used;

test('of two offline admissions the earlier counts, and the admin sees both', async () => {
  const [later, earlier] = [offline('11:05'), offline('11:00')];
  await door.scan(dana, later);
  expect(await door.scan(omar, earlier)).toMatchObject({ verdict: 'admitted', usedBy: 'Omar' });

  expect(await door.attendance()).toMatchObject({
    arrived: 1,
    collectors: [{ name: 'Omar', tickets: 1, amount: 1.25 }],
    conflicts: [
      {
        kind: 'repeated',
        holderName: 'Sara',
        admissions: [
          { by: 'Omar', at: at('11:00'), counted: true },
          { by: 'Dana', at: at('11:05'), counted: false },
        ],
      },
    ],
  });

  await door.undo(omar, earlier.scanId);
  expect(await used()).toEqual({ scanId: later.scanId, at: at('11:05'), by: 'Dana' });
  expect((await door.attendance()).conflicts).toEqual([]);
});

test('a good ticket, a menu’s QR code and another good ticket all sync', async () => {
  const other = await door.newTicket();
  await door.scan(dana, offline());
  await door.scan(dana, { ...offline('11:01', 'notFound'), qrId: 'https://example.com/menu' });
  await door.scan(dana, { ...offline('11:02'), qrId: other.code });
  expect(await door.attendance()).toMatchObject({ arrived: 2, expected: 2, conflicts: [] });
});

test('a door that turned a good ticket away has not spent it', async () => {
  expect((await door.scan(dana, offline('11:00', 'notFound'))).verdict).toBe('notFound');
  expect((await door.scan(omar, live())).verdict).toBe('admitted');
});

test('when the reply came too late, what the door did counts and the reply stays', async () => {
  const [first, second] = [live('11:00'), live('11:01')];
  await door.scan(dana, first);
  await door.scan(omar, second);

  expect((await door.scan(dana, { ...first, doorVerdict: 'notFound' })).verdict).toBe('admitted');
  expect(await used()).toBeUndefined();
  expect((await door.scan(omar, { ...second, doorVerdict: 'admitted' })).verdict).toBe(
    'alreadyUsed',
  );
  expect(await used()).toMatchObject({ by: 'Omar' });
});

test('an admission on a cancelled, foreign or unknown ticket is kept for the admin', async () => {
  const nextDoor = await openDoor(t, admin);
  const foreign = await nextDoor.newTicket('Noor');
  await ticket.holder.delete(`/tickets/${ticket.id}`);
  await door.scan(dana, offline('11:00'));
  await door.scan(dana, { ...offline('11:01'), qrId: foreign.code });
  await door.scan(dana, { ...offline('11:02'), qrId: '0'.repeat(32) });

  const admissions = [{ by: 'Dana', counted: false }];
  expect(await door.attendance()).toMatchObject({
    arrived: 0,
    expected: 0,
    collected: [],
    conflicts: [
      { kind: 'unknown', admissions },
      { kind: 'wrongEvent', holderName: 'Noor', admissions },
      { kind: 'cancelled', holderName: 'Sara', admissions },
    ],
  });
  expect((await nextDoor.list()).arrived).toBe(0);
});

test('an undo takes the payment back, and a second one spares the next admission', async () => {
  const { scanId } = await door.scan(dana, live());
  await door.undo(dana, scanId);
  expect(await door.attendance()).toMatchObject({ arrived: 0, collected: [] });

  expect(await door.scan(omar, live())).toMatchObject({
    verdict: 'admitted',
    amountToCollect: 1.25,
  });
  const refusal = await door.scan(omar, live());
  await door.undo(dana, scanId);
  await door.undo(dana, refusal.scanId);
  expect(await used()).toMatchObject({ by: 'Omar' });
});

test('a scan and its undo that arrive together leave the ticket unused', async () => {
  const scans = Array.from({ length: 20 }, () => offline());
  await Promise.all(scans.flatMap((scan) => [door.scan(dana, scan), door.undo(omar, scan.scanId)]));
  expect(await used()).toBeUndefined();
});

test('a time in the future is shown as its arrival, and still ranks as it was given', async () => {
  const now = new Date(t.clock.now()).toISOString();
  await door.scan(dana, offline('15:00'));
  expect(await used()).toMatchObject({ by: 'Dana', at: now });
  t.clock.advance(60_000);
  await door.scan(omar, offline('14:00'));
  expect(await used()).toMatchObject({ by: 'Omar' });
});

test('a check-in by hand needs its event, and admits once', async () => {
  expect(await dana.post('/tickets/scan', { ticketId: ticket.id })).toMatchObject({
    status: 400,
    body: { message: 'A check-in by hand must name its event.' },
  });
  expect((await door.scan(dana, { ticketId: ticket.id })).verdict).toBe('admitted');
  expect((await door.scan(dana, { ticketId: ticket.id })).verdict).toBe('alreadyUsed');
});

test('the admin sees arrivals by the minute, and who holds how much', async () => {
  for (const [by, scannedAt] of [
    [dana, '2027-02-01T11:07:59Z'],
    [omar, '2027-02-01T11:00:10Z'],
    [dana, '2027-02-01T11:00:50Z'],
  ]) {
    await door.scan(by, { qrId: (await door.newTicket()).code, scannedAt });
  }
  expect(await door.attendance()).toMatchObject({
    arrived: 3,
    expected: 4,
    collected: [{ amount: 3.75, currency: 'KWD' }],
    collectors: [
      { name: 'Dana', tickets: 2, amount: 2.5 },
      { name: 'Omar', tickets: 1, amount: 1.25 },
    ],
    arrivals: [
      { at: at('11:00'), count: 2 },
      { at: at('11:07'), count: 1 },
    ],
  });
});

test('undoing one of two admissions says that the other stands, as the list did beforehand', async () => {
  const [earlier, later] = [offline('11:00'), offline('11:05')];
  await door.scan(omar, earlier);
  const { cursor } = await door.list();
  await door.scan(dana, later);
  const other = { scanId: later.scanId, at: at('11:05'), by: 'Dana' };
  expect((await door.list(cursor)).tickets).toMatchObject([{ alsoUsed: [other] }]);

  expect(await door.undo(omar, earlier.scanId)).toMatchObject({
    message: expect.stringContaining('still used: Dana also admitted it'),
    stillUsed: other,
  });
  expect(await door.undo(omar, later.scanId)).not.toHaveProperty('stillUsed');
  expect(await used()).toBeUndefined();
});

test('a repeated scan gets its first answer, and says that it has been undone', async () => {
  const scan = live();
  const first = await door.scan(dana, scan);
  await door.undo(dana, scan.scanId);
  expect(await door.scan(dana, scan)).toEqual({
    ...first,
    undone: true,
    message: 'Ticket used successfully, but that check-in has since been undone.',
  });
  expect(await used()).toBeUndefined();
});

test.each(['after', 'before'])(
  'an undo that comes %s its scan is audited once, with the amount',
  async (when) => {
    const scan = offline();
    if (when === 'after') await door.scan(dana, scan);
    await door.undo(omar, scan.scanId);
    await door.scan(dana, scan);
    await door.undo(dana, scan.scanId);
    expect((await admin.get(`/audit/all/1?q=${ticket.holder.email}+undo`)).body.data).toMatchObject(
      [{ actor: expect.stringContaining('Omar'), changes: ['amount taken back: KWD 1.250'] }],
    );
  },
);

test('the list tells namesakes apart by the end of their codes and when they registered', async () => {
  expect((await door.list()).tickets).toMatchObject([
    { codeEnd: ticket.code.slice(-4), registeredAt: ticket.createdAt },
  ]);
});

test('a ticket to another event of the same title is named with its date', async () => {
  const nextDoor = await openDoor(t, admin);
  expect(await nextDoor.scan(dana, live())).toMatchObject({
    verdict: 'wrongEvent',
    eventDate: door.event.date,
  });
});
