import { writeTicketText } from '@foyer-club/shared/internal/rules';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account, door: Account, event;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  door = await t.newAccount('scanner', { name: 'Dana' });
  event = await addEvent(admin, { price: 1.25, capacity: 50 });
});

async function newTicket(to = event) {
  const ticket = await getTicket(t, await t.newAccount('user', { name: 'أحمد <b>' }), to);
  return { ...ticket, qrId: writeTicketText(to.id, ticket.code) };
}

async function scan(body, scanner = door) {
  const reply = await scanner.post('/tickets/scan', body);
  expect(reply.status).toBe(200);
  return reply.body;
}

const logOf = ({ id }) =>
  t.site.db.read.selectFrom('checkIns').select('verdict').where('ticketId', '=', id).execute();

test('a ticket admits once, and the next door hears when and by whom', async () => {
  const { id, qrId } = await newTicket();
  const facts = {
    scanId: expect.any(String),
    ticketId: id,
    holderName: 'أحمد <b>',
    eventTitle: 'Sample workshop',
    usedAt: new Date(t.clock.now()).toISOString(),
    usedBy: 'Dana',
  };

  expect(await scan({ qrId, eventId: event.id })).toEqual({
    ...facts,
    verdict: 'admitted',
    message: 'Ticket used successfully',
    amountToCollect: 1.25,
    currency: 'KWD',
  });
  t.clock.advance(60_000);
  expect(await scan({ qrId }, admin)).toEqual({
    ...facts,
    verdict: 'alreadyUsed',
    message: 'Ticket already used',
    amountPaid: 1.25,
    currency: 'KWD',
  });
});

test('a typed code admits, and a free ticket has nothing to collect', async () => {
  const { code } = await newTicket(await addEvent(admin));
  const reply = await scan({ qrId: ` ${code.toUpperCase()}\n` });
  expect(reply.verdict).toBe('admitted');
  expect(reply).not.toHaveProperty('amountToCollect');
});

test('another event’s ticket is turned away unspent, whatever its text claims', async () => {
  const other = await addEvent(admin, { title: 'Next door' });
  const { qrId, code } = await newTicket(other);
  const claim = writeTicketText(event.id, code);

  for (const body of [
    { qrId, eventId: event.id },
    { qrId: claim, eventId: event.id },
    { qrId: claim },
  ]) {
    expect(await scan(body)).toMatchObject({
      verdict: 'wrongEvent',
      message: 'This ticket is not available for this event.',
      eventTitle: 'Next door',
    });
  }
  expect((await scan({ qrId, eventId: other.id })).verdict).toBe('admitted');
});

test('a menu’s QR code, an unknown code or the image’s name is not found', async () => {
  const { qrCode } = await newTicket();
  for (const qrId of [
    'https://example.com/menu',
    'x'.repeat(7000),
    '0'.repeat(32),
    qrCode.slice(0, 32),
  ]) {
    expect(await scan({ qrId, eventId: event.id })).toEqual({
      verdict: 'notFound',
      message: 'Ticket not found',
      scanId: expect.any(String),
    });
  }
});

test('20 doors scan one ticket together, and one admits', async () => {
  const ticket = await newTicket();
  const doors = await t.newAccounts(20, 'scanner');
  const replies = await Promise.all(doors.map((scanner) => scan({ qrId: ticket.qrId }, scanner)));
  expect(replies.map(({ verdict }) => verdict).sort()).toEqual([
    'admitted',
    ...Array(19).fill('alreadyUsed'),
  ]);
  expect(await logOf(ticket)).toHaveLength(20);
});

test('a scan that is sent again, at once or later, gets its first answer and is logged once', async () => {
  const ticket = await newTicket();
  const body = { qrId: ticket.qrId, scanId: crypto.randomUUID() };
  const together = await Promise.all([1, 2, 3, 4, 5].map(() => scan(body)));
  t.clock.advance(60_000);

  expect(together[0].verdict).toBe('admitted');
  expect([...together, await scan(body)]).toEqual(Array(6).fill(together[0]));
  expect(await logOf(ticket)).toEqual([{ verdict: 'admitted' }]);
});

test('a scan id that was used before spends no other ticket', async () => {
  const { qrId } = await newTicket();
  const first = await scan({ qrId: 'junk', scanId: 'reused' });
  expect(await scan({ qrId, scanId: 'reused' })).toEqual(first);
  expect((await scan({ qrId })).verdict).toBe('admitted');
});

test('a scan keeps the time at which it was made, unless that lies in the future', async () => {
  const usedAt = async (scannedAt) =>
    (await scan({ qrId: (await newTicket()).qrId, scannedAt })).usedAt;
  expect(await usedAt('2027-02-01T14:00:00+03:00')).toBe('2027-02-01T11:00:00.000Z');
  expect(await usedAt(t.clock.now() + 60_000)).toBe(new Date(t.clock.now()).toISOString());
});

test.each([
  [{}, 'Scan or type a ticket code.'],
  [{ qrId: 'x', scanId: '' }, 'The scan id must be text of 1 to 100 characters.'],
  [
    { qrId: 'x', scannedAt: 'noon' },
    'The scan time must be an ISO instant, or milliseconds since 1970.',
  ],
])('the scan %j is refused with its cause', async (body, message) => {
  expect(await door.post('/tickets/scan', body)).toMatchObject({ status: 400, body: { message } });
});
