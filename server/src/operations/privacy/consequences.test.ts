import { createCaller } from '../../../test/caller';
import { addEvent, getTicket } from '../../../test/sample-events';
import { addTypedEvent, ask } from '../../../test/sample-seats';
import { join } from '../../../test/sample-waitlist';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
const NOTHING = { tickets: [], places: [], applications: [], tokens: [] };
let admin;
beforeAll(async () => (admin = await t.newAccount('admin')));

const foresee = async ({ id }, to) => (await admin.get(`/user/${id}/consequences?to=${to}`)).body;

test('an admin learns which tickets, places and applications a new role or a deletion takes away', async () => {
  const sara = await t.newAccount();
  const full = await addEvent(admin, { title: 'Full', capacity: 1 });
  await getTicket(t, admin, full);
  await join(sara, full);
  await getTicket(t, sara, await addEvent(admin, { title: 'Rust' }));
  await ask(
    sara,
    await addTypedEvent(admin, { a: { needsApproval: true } }, { title: 'Hack' }),
    'a',
  );

  const lost = { tickets: ['Rust'], places: ['Full'], applications: ['Hack'] };
  for (const to of ['scanner', 'deleted'])
    expect(await foresee(sara, to)).toEqual({ ...NOTHING, ...lost });
  expect(await foresee(sara, 'member')).toEqual(NOTHING);
});

test('an admin learns that somebody leaves the door, and when they last scanned', async () => {
  const scanner = await t.newAccount('scanner');
  expect((await foresee(scanner, 'deleted')).door).toEqual({ lastScanAt: null });
  await scanner.post('/tickets/scan', {
    qrId: (await getTicket(t, admin, await addEvent(admin))).code,
  });
  expect((await foresee(scanner, 'user')).door).toEqual({ lastScanAt: '2027-02-01T12:00:00.000Z' });
  expect(await foresee(scanner, 'member')).toEqual(NOTHING);
});

test.each([
  ['a demotion', false, (path) => admin.put(path, { role: 'member' })],
  ['a deletion', false, (path) => admin.delete(path)],
  [
    'a demotion that keeps them',
    true,
    (path) => admin.put(path, { role: 'user', keepTokens: true }),
  ],
  ['a deletion that keeps them', true, (path) => admin.delete(`${path}?keepTokens=true`)],
  ['a new name', true, (path) => admin.put(path, { name: 'Noor', role: 'admin' })],
])('after %s, an admin’s tokens work: %s', async (_title, works, change) => {
  const maker = await t.newAccount('admin');
  const form = { module: 'quiz', label: 'CI' };
  const tokens = [
    await maker.post('/platform/tokens', form),
    await admin.post('/platform/tokens', form),
  ];
  expect((await foresee(maker, 'member')).tokens).toEqual([form]);

  expect((await change(`/user/${maker.id}`)).status).toBe(200);
  const calls = tokens.map(({ body }) =>
    createCaller(t.app, { accessToken: () => body.token }).get('/platform/modules'),
  );
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([works ? 200 : 401, 200]);
});
