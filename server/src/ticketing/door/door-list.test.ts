import { createHash } from 'node:crypto';
import { openDoor } from '../../../test/sample-door';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account, door;

beforeAll(async () => void (admin = await t.newAccount('admin')));
beforeEach(async () => void (door = await openDoor(t, admin)));

test('a door gets names, prices and hashes, and nothing else about a holder', async () => {
  const { id, code, createdAt } = await door.newTicket('فاطمة');
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 32);
  expect(await door.list()).toEqual({
    cursor: expect.any(String),
    full: true,
    serverTime: new Date(t.clock.now()).toISOString(),
    arrived: 0,
    expected: 1,
    tickets: [
      {
        id,
        name: 'فاطمة',
        hash,
        price: 1.25,
        currency: 'KWD',
        codeEnd: code.slice(-4),
        registeredAt: createdAt,
      },
    ],
    removed: [],
  });
});

test('a door hears of each change once, and of nothing else', async () => {
  const scanner = await t.newAccount('scanner', { name: 'Dana' });
  const bystander = await door.newTicket('Noor');
  let { cursor } = await door.list();
  async function changes() {
    const list = await door.list(cursor);
    cursor = list.cursor;
    return [
      ...list.tickets.map(({ name, used }) => [name, used && (used.by ?? 'nobody')]),
      ...list.removed,
    ];
  }

  expect(await changes()).toEqual([]);
  const { code, holder } = await door.newTicket('Sara');
  expect(await changes()).toEqual([['Sara', undefined]]);
  await holder.put(`/user/${holder.id}`, { name: 'Sarah' });
  expect(await changes()).toEqual([['Sarah', undefined]]);
  const { scanId } = await door.scan(scanner, { qrId: code });
  expect(await changes()).toEqual([['Sarah', 'Dana']]);
  await door.scan(scanner, { qrId: code });
  expect(await changes()).toEqual([]);
  await admin.put(`/user/${scanner.id}`, { name: 'Dina' });
  expect(await changes()).toEqual([['Sarah', 'Dina']]);
  await admin.delete(`/user/${scanner.id}`);
  expect(await changes()).toEqual([['Sarah', 'nobody']]);
  await admin.delete(`/user/${holder.id}`);
  expect(await changes()).toEqual([['Deleted user', 'nobody']]);
  await door.undo(admin, scanId);
  expect(await changes()).toEqual([['Deleted user', undefined]]);
  await admin.delete(`/tickets/${bystander.id}`);
  expect(await changes()).toEqual([bystander.id]);
});

test('a door that polls while everything changes at once ends with the true list', async () => {
  const scanners = await t.newAccounts(5, 'scanner');
  const known = new Map();
  let cursor;
  async function poll() {
    const list = await door.list(cursor);
    cursor = list.cursor;
    for (const ticket of list.tickets) known.set(ticket.id, ticket);
    for (const id of list.removed) known.delete(id);
  }

  async function attend(_, n) {
    const { id, code, holder } = await door.newTicket();
    if (n % 5 === 0) return admin.delete(`/tickets/${id}`);
    const scanner = scanners[n % 5];
    const [{ scanId }, ...renames] = await Promise.all([
      door.scan(scanner, { qrId: code }),
      holder.put(`/user/${holder.id}`, { name: `Holder ${n}` }),
      scanner.put(`/user/${scanner.id}`, { name: `Scanner ${n}` }),
    ]);
    expect(renames).toMatchObject([{ status: 200 }, { status: 200 }]);
    if (n % 5 === 1) await door.undo(scanner, scanId);
  }

  let busy = true;
  const crowd = Promise.all(Array.from({ length: 30 }, attend)).finally(() => (busy = false));
  while (busy) await poll();
  await crowd;
  await poll();

  const truth = await door.list();
  expect(truth).toMatchObject({ arrived: 18, expected: 24 });
  expect(known).toEqual(new Map(truth.tickets.map((ticket) => [ticket.id, ticket])));
});

test.each(['junk', '999999999999999999999'])(
  'the cursor %s gets the whole list',
  async (cursor) => {
    const { id } = await door.newTicket();
    expect(await door.list(cursor)).toMatchObject({ full: true, tickets: [{ id }] });
  },
);

test.each(['list', 'attendance'])('a deleted event has no %s', async (part) => {
  await admin.delete(`/events/delete/${door.event.id}`);
  expect((await admin.get(`/door/${door.event.id}/${part}`)).status).toBe(404);
});
