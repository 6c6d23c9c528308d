import { createCaller } from '../../../test/caller';
import { addEvent } from '../../../test/sample-events';
import { publish, rivalOf, servedTo, startRelease, statusOf } from '../../../test/sample-modules';
import { fillCollection, switchOnFor } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';
import { newId } from '../../core/database/new-id';
import { changeModule } from '../releases/change-module';
import { FOYER } from '../releases/signature';

const t = useTestSite({}, { perTest: true });
let admin;
beforeEach(async () => (admin = await t.newAccount('admin')));

const name = 'quiz';
const declared = (more = {}, fields: object = { text: { type: 'text' } }) => ({
  collections: { notes: { fields, read: ['admin'], create: ['admin'], ...more } },
  settings: { open: { type: 'boolean', label: 'Open' } },
});
const manifest = declared();
const remove = (data, module = name) =>
  admin.send('DELETE', `/platform/modules/${module}?data=${data}`);
const turn = (enabled) => admin.put(`/platform/modules/${name}/enabled`, { enabled });
const total = async () => (await admin.get(`/data/${name}/notes`)).body.total;
const rowsOf = (table) => t.site.db.read.selectFrom(table).selectAll().execute();
const ship = (version, shipped = manifest) =>
  startRelease(t, [{ name, version, manifest: shipped }]);

async function fill() {
  await admin.post(`/data/${name}/notes`, { text: 'Sample' });
  await admin.put(`/platform/modules/${name}/settings`, { values: { open: true } });
}

test('removing frees routes, files, tokens and events, and a later publish finds the kept data', async () => {
  await publish(admin, { name, manifest });
  await fill();
  await switchOnFor(t, name, await addEvent(admin));
  const { token } = (await admin.post('/platform/tokens', { module: name })).body;
  const rival = await rivalOf(t);
  const entry = () => rival.app.inject(`/modules/${name}/1/entry.js`);
  expect((await rival.app.inject(`/modules/${name}/1/absent.js`)).statusCode).toBe(404);

  expect((await remove('keep')).status).toBe(200);
  expect(await statusOf(admin, name)).toMatchObject({
    isRemoved: true,
    versions: [],
    stored: { records: { notes: 1 } },
  });
  expect([await total(), await servedTo(t, name), await rowsOf('eventModules')]).toEqual([
    1,
    undefined,
    [],
  ]);
  expect((await t.site.files.list('modules')[Symbol.asyncIterator]().next()).done).toBe(true);
  expect(
    (await createCaller(t.app, { accessToken: () => token }).get('/platform/modules')).status,
  ).toBe(401);
  expect((await turn(true)).body.code).toBe('module_removed');
  expect((await publish(admin, { name: 'poll', routes: ['/quiz'] })).status).toBe(201);

  const again = { name, routes: ['/trivia'], files: { 'entry.js': '// Anew' } };
  expect((await publish(admin, again)).body.message).toContain('drops the collection notes');
  await publish(admin, { ...again, manifest });
  expect(await statusOf(admin, name)).toMatchObject({
    isRemoved: false,
    enabled: true,
    settings: { open: true },
  });
  expect([await total(), (await entry()).body]).toEqual([1, '// Anew']);
});

test('kept records are in their owner’s data download, and go with the account', async () => {
  const owner = await t.newAccount();
  await publish(admin, { name, manifest: declared({ create: ['user'] }) });
  await owner.post(`/data/${name}/notes`, { text: 'A kept sample' });
  await remove('keep');
  expect(JSON.stringify((await owner.get(`/user/${owner.id}/data`)).body)).toContain(
    'A kept sample',
  );
  await admin.send('DELETE', `/user/${owner.id}`);
  expect(await total()).toBe(0);
});

test('deleting takes every record, in steps, and leaves the name as if it were new', async () => {
  for (const module of [name, 'poll']) await publish(admin, { name: module, manifest });
  await fill();
  await admin.post('/data/poll/notes', { text: 'Stays' });
  const [sample] = (await rowsOf('moduleRecords')).filter((row) => row.module === name);
  const like = { ownerId: String(sample.ownerId), fields: { text: 'Sample' }, createdAt: 0 };
  const rows = Array.from({ length: 1200 }, () => ({ ...like, id: newId() }));
  await fillCollection(t.site, { module: name, collection: 'notes' }, rows);

  await remove('keep');
  expect((await remove('delete')).status).toBe(200);
  expect(await rowsOf('moduleRecords')).toMatchObject([{ module: 'poll' }]);
  expect(await rowsOf('moduleValues')).toMatchObject([{ module: 'poll' }]);
  expect([await statusOf(admin, name), (await remove('delete')).status]).toEqual([undefined, 404]);
  await publish(admin, { name, manifest });
  expect([await total(), (await statusOf(admin, name)).settings]).toEqual([0, {}]);
});

test('after a deletion that was cut short, nothing is published until it is finished', async () => {
  await publish(admin, { name, manifest });
  await fill();
  await remove('keep');
  await changeModule(t.site, { name, by: FOYER }, ({ module }) => (module.isDeleting = true));
  expect((await publish(admin, { name, manifest })).body.code).toBe('module_being_deleted');
  await remove('delete');
  expect((await publish(admin, { name, manifest })).status).toBe(201);
});

test('a module stays while another’s routes hang on it, and one without data leaves nothing', async () => {
  await publish(admin, { name });
  await publish(admin, { name: 'poll', routes: [['/quiz', 'poll']] });
  expect((await remove('delete')).body.message).toContain('which poll needs');
  expect((await remove('')).status).toBe(400);
  for (const module of ['poll', name]) await remove('keep', module);
  expect((await admin.get('/platform/modules')).body.modules).toEqual([]);
});

test('an extra is installed off, in safe mode too, and one call switches it on if its routes are free', async () => {
  const inSafeMode = async () => (await admin.get('/platform/registry?safe=1')).body.modules;
  await ship('a');
  expect(await statusOf(admin, name)).toMatchObject({
    isExtra: true,
    enabled: false,
    schema: manifest,
  });
  expect([await servedTo(t, name), await inSafeMode()]).toEqual([undefined, []]);

  await publish(admin, { name: 'poll', routes: ['/quiz'] });
  expect((await turn(true)).body.message).toContain('/quiz belongs to poll');
  await remove('delete', 'poll');
  await turn(true);
  await ship('b');
  expect([await servedTo(t, name), await inSafeMode()]).toMatchObject([
    { version: 'b' },
    [{ name }],
  ]);
  expect(t.printed).toEqual([]);
});

test('an extra cannot be removed, but loses its data while it is off', async () => {
  await ship('a');
  await turn(true);
  await fill();
  expect((await remove('delete')).body.code).toBe('module_ships_with_foyer');
  await turn(false);
  expect((await remove('keep')).body.code).toBe('module_ships_with_foyer');
  await remove('delete');
  expect((await turn(true)).status).toBe(200);
  const { schema, settings } = await statusOf(admin, name);
  expect([await total(), schema, settings]).toEqual([0, manifest, {}]);
});

test('an upgrade neither strands nor reveals an extra’s records, and leaves a team’s release alone', async () => {
  await ship('a');
  await turn(true);
  await fill();
  await ship('b', declared({}, {}));
  await ship('c', declared({ read: ['anyone'] }));
  expect(t.printed).toEqual([
    expect.stringContaining('drops the field notes.text'),
    expect.stringContaining('until an admin approves'),
  ]);
  expect(await statusOf(admin, name)).toMatchObject({
    liveVersion: 'c',
    schema: manifest,
    awaited: { version: 'c' },
  });

  await publish(admin, { name, version: 'team', manifest });
  await ship('d', declared({ remove: ['admin'] }));
  const { liveVersion, schema } = await statusOf(admin, name);
  expect([liveVersion, schema]).toEqual(['team', manifest]);
});

test('a team’s module stays on when an upgrade brings an extra of its name', async () => {
  await publish(admin, { name, version: 'team' });
  await ship('a');
  expect(await servedTo(t, name)).toMatchObject({ version: 'team' });
});
