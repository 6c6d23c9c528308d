import { addEvent, register } from '../../../test/sample-events';
import { publish, servedTo } from '../../../test/sample-modules';
import { newHost } from '../../../test/sample-staff';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, host, event;

const pathOf = (name, { id } = event) => `/events/${id}/modules/${name}`;
const modulesOf = async ({ id }) => (await t.visitor.get(`/events/${id}`)).body.data.modules;
const switchForSite = (name, enabled) =>
  admin.put(`/platform/modules/${name}/enabled`, { enabled });

beforeAll(async () => {
  admin = await t.newAccount('admin');
  const about = { title: { en: 'Sample quiz', ar: 'مسابقة' }, description: 'Asks things.' };
  await publish(admin, { name: 'quiz', manifest: { perEvent: true, ...about } });
  await publish(admin, { name: 'polls', manifest: { perEvent: true } });
  await publish(admin, { name: 'everywhere' });
});

beforeEach(async () => {
  event = await addEvent(admin);
  host = await newHost(t, event);
});

test('the registry tells a host what can be switched on', async () => {
  const perEvent = async (name) => (await servedTo(t, name)).perEvent;
  expect(await perEvent('quiz')).toEqual({ title: 'Sample quiz', description: 'Asks things.' });
  expect(await perEvent('polls')).toEqual({ title: 'polls' });
  expect(await perEvent('everywhere')).toBeUndefined();
});

test('the event, the kept list and its tickets follow the switch at once', async () => {
  const other = await addEvent(admin);
  const student = await t.newAccount('user');
  const listed = async () =>
    (await t.visitor.get('/events/all/1/50')).body.data.find(({ id }) => id === event.id).modules;
  expect(await listed()).toBeUndefined();

  for (const name of ['quiz', 'polls']) expect((await host.put(pathOf(name))).status).toBe(200);
  expect(await modulesOf(event)).toEqual(['polls', 'quiz']);
  expect(await listed()).toEqual(['polls', 'quiz']);
  expect(await modulesOf(other)).toBeUndefined();
  expect((await register(student, event)).body.data.eventData.modules).toEqual(['polls', 'quiz']);

  expect((await host.delete(pathOf('polls'))).body.message).toMatch(/records are kept/);
  const [ticket] = (await student.get(`/tickets/userTickets/${student.id}/1/all`)).body;
  expect(ticket.eventData.modules).toEqual(['quiz']);
});

test('a second press succeeds, and is not journalled', async () => {
  for (const method of ['PUT', 'DELETE']) {
    const replies = await Promise.all([1, 2].map(() => host.send(method, pathOf('quiz'))));
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  }
  const entries = await t.site.db.read
    .selectFrom('journal')
    .select('kind')
    .where('subjectId', '=', event.id)
    .where('kind', 'like', 'event.module%')
    .execute();
  expect(entries.map(({ kind }) => kind).sort()).toEqual(['event.moduleOff', 'event.moduleOn']);
});

test('a module that is off for the site is hidden, and comes back with it', async () => {
  await host.put(pathOf('quiz'));
  await switchForSite('quiz', false);
  expect(await modulesOf(event)).toBeUndefined();
  expect((await host.put(pathOf('quiz'))).body.code).toBe('module_not_offered');
  await switchForSite('quiz', true);
  expect(await modulesOf(event)).toEqual(['quiz']);
});

test.each([
  ['nowhere', 'module_not_found'],
  ['everywhere', 'module_not_per_event'],
])('%s is refused as %s', async (name, code) => {
  expect((await host.put(pathOf(name))).body.code).toBe(code);
  expect(await modulesOf(event)).toBeUndefined();
});

test('a duplicate gets the modules, and a deleted event loses them', async () => {
  await host.put(pathOf('quiz'));
  const copy = await addEvent(admin, { modulesFrom: event.id });
  expect(copy.modules).toEqual(['quiz']);

  await admin.delete(`/events/delete/${event.id}`);
  const rows = t.site.db.read.selectFrom('eventModules').selectAll();
  expect(await rows.where('eventId', '=', event.id).execute()).toEqual([]);
  expect((await admin.put(pathOf('quiz'))).status).toBe(404);
  expect(await modulesOf(copy)).toEqual(['quiz']);
});
