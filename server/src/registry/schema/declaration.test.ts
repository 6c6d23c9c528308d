import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { publish, servedTo } from '../../../test/sample-modules';
import { SAMPLE_COLLECTIONS } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';
import { readArchive } from '../upload/read-archive';
import { readManifest } from '../upload/read-manifest';

const t = useTestSite();
let admin;
beforeAll(async () => (admin = await t.newAccount('admin')));

const EVENT = { type: 'event' };
const TEXT = { type: 'text' };
const page = { component: './page.tsx', access: 'anyone' };
const entry = { label: 'Quiz', path: '/quiz', icon: 'home', access: 'anyone' };
const notes = (more, fields = {}) => ({
  collections: { notes: { fields: { text: TEXT, ...fields }, ...more } },
});
const field = (declared) => notes({}, { x: declared });
const setting = (declared) => ({ settings: { x: { label: 'X', ...declared } } });
const many = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, value]));
const linkTo = (of) => ({ fields: { link: { type: 'record', of } } });

test.each([
  [
    'module.config.ts is wrong at its top. The key “colections” is unknown. Did you mean “collections”?',
    { colections: {} },
  ],
  [
    'routes.0. The key “acess” is unknown. Did you mean “access”?',
    { routes: [{ path: '/quiz', component: './page.tsx', acess: 'anyone' }] },
  ],
  [
    'menu.0. The key “panel” is unknown. It can be: order, inHeader.',
    { menu: [{ ...entry, panel: '/admin' }] },
  ],
  ['sideMenu.0. The key “ordre”', { sideMenu: [{ ...entry, panel: '/admin', ordre: 1 }] }],
  ['slots.0. The key “oder”', { slots: [{ ...page, slot: 'event-page', oder: 1 }] }],
  [
    'collections.notes. The key “feilds” is unknown. Did you mean “fields”?',
    { collections: { notes: { feilds: {} } } },
  ],
  ['notes.limit. The key “most”', notes({ limit: { by: ['text'], most: 5 } })],
  ['notes.fields.x. The key “min” is unknown', field({ type: 'text', min: 1 })],
  ['The key “tpye” is unknown. Did you mean “type”?', field({ tpye: 'text' })],
  ['x.type. “string” is unknown. It can be: text, number', field({ type: 'string' })],
  ['read.0. “hosts” is unknown. Did you mean “host”?', notes({ read: ['hosts'] })],
  ['settings.x. The key “defualt”', setting({ type: 'boolean', defualt: true })],

  [
    'collections.counts. The name “counts” is reserved',
    { collections: { counts: { fields: {} } } },
  ],
  ['fields.constructor. The name “constructor” is reserved', notes({}, { constructor: TEXT })],
  ['The name “sort” is reserved', notes({}, { sort: TEXT })],
  ['fields.a.b. A name is up to 40', notes({}, { 'a.b': TEXT })],
  ['x.of. “note” is not declared. Did you mean “notes”?', field({ type: 'record', of: 'note' })],
  ['“toString” is not declared', field({ type: 'record', of: 'toString' })],
  ['Links cannot lead back to a', { collections: { a: linkTo('b'), b: linkTo('a') } }],
  ['fields.b. A collection can have only one', notes({}, { a: EVENT, b: EVENT })],
  ['notes.create. “holder” needs a field', notes({ create: ['holder'] })],
  ['fields.x.read. “host” needs a field', field({ ...TEXT, read: ['host'] })],
  ['notes.fields. With perEvent', { ...notes({}), perEvent: true }],
  ['notes.update. “anyone” can only read', notes({ update: ['anyone'] })],
  ['notes.create. A record has no owner', notes({ create: ['owner'] })],
  ['notes.unique. “txet” is not declared', notes({ unique: ['txet'] })],
  [
    'limit.by. “x” is of the type file',
    notes({ limit: { by: ['x'], max: 1 } }, { x: { type: 'file' } }),
  ],
  ['counts.by. Totals by owner', notes({ counts: { by: ['owner'], read: ['admin'] } })],
  ['readWhen. “ok” is not declared', notes({ readWhen: { ok: true } })],
  ['wrong at collections.notes.readWhen.text.', notes({ readWhen: { text: true } })],
  ['openWhen. “open” is not declared', notes({ openWhen: 'open' })],
  ['openWhen. “x” is of the type text', { ...notes({ openWhen: 'x' }), ...setting(TEXT) }],
  ['outlivesOwner. Only what admins', notes({ outlivesOwner: true, create: ['admin', 'user'] })],
  ['readOwner. An anonymous collection', notes({ anonymous: true, readOwner: ['admin'] })],
  [
    'x.write. The field is required, but user may',
    notes({ create: ['user', 'admin'] }, { x: { ...TEXT, write: ['admin'] } }),
  ],
  ['x.min. No value lies', field({ type: 'number', min: 2, max: 1 })],
  ['x.of. “a” is there twice', field({ type: 'choice', of: ['a', 'a'] })],
  ['wrong at settings.x.default.', setting({ type: 'number', max: 5, default: 6 })],
  ['at collections. There can be at most 20', { collections: many(21, { fields: {} }) }],
  ['notes.fields. There can be at most 50', notes({}, many(50, TEXT))],
])('a declaration is refused with “%s”', async (cause, manifest) => {
  const { status, body } = await publish(admin, { name: 'quiz', manifest });
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('a sound declaration is accepted, and none of its data reaches the public registry', async () => {
  const manifest = { collections: SAMPLE_COLLECTIONS, ...setting({ type: 'boolean' }) };
  expect((await publish(admin, { name: 'poll', manifest })).status).toBe(201);
  expect(JSON.stringify(await servedTo(t, 'poll'))).not.toMatch(/collections|settings|votes/);
});

test('what the kit of 0.2.0 built has no key that is unknown now', async () => {
  const built = await readFile(
    join(__dirname, '../../../test/fixtures/0.2.0-module/module.tar.gz'),
  );
  const archive = await readArchive(Readable.from([built]));
  const { name } = JSON.parse(String(archive.get('manifest.json')));
  expect(readManifest(archive, name).routes).not.toEqual([]);
});
