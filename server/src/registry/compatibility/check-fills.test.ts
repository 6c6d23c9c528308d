import { publish } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin;
let versions = 0;

const fill = (slot, manifest = {}) =>
  publish(admin, {
    name: 'badges',
    version: String(++versions),
    manifest: { slots: [{ slot, component: './page.tsx', access: 'anyone' }], ...manifest },
  });

beforeAll(async () => {
  admin = await t.newAccount('admin');
  await publish(admin, { name: 'quiz', manifest: { offers: ['results'] } });
  for (const name of ['plain', 'asleep']) await publish(admin, { name });
  await admin.put('/platform/modules/asleep/enabled', { enabled: false });
});

test.each(['ticket-admitted', 'quiz:results', 'absent:results', 'asleep:results'])(
  'a fill for %s is published',
  async (slot) => expect((await fill(slot)).status).toBe(201),
);

test.each([
  ['ticket-admited', 'There is no slot named ticket-admited.'],
  ['quiz:result', 'It fills quiz:result, but quiz offers only results.'],
  ['plain:results', 'It fills plain:results, but plain offers no slot.'],
  ['badges:own', 'It fills badges:own, but badges offers no slot.'],
])('a fill for %s is refused by name', async (slot, message) => {
  const { status, body } = await fill(slot);
  expect([status, body.message]).toEqual([400, expect.stringContaining(message)]);
});

test('a module can fill a slot that it offers itself', async () => {
  expect((await fill('badges:own', { offers: ['own'] })).status).toBe(201);
});
