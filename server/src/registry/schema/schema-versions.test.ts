import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../../core/database/new-id';
import { publish, rivalOf, statusOf } from '../../../test/sample-modules';
import { createCaller } from '../../../test/caller';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, user, name, published;
beforeAll(async () => ([admin, user] = [await t.newAccount('admin'), await t.newAccount()]));
beforeEach(() => ([name, published] = [`m${newId()}`, 0]));

const FIELDS = {
  text: { type: 'text', max: 20 },
  stars: { type: 'number', optional: true },
  kind: { type: 'choice', of: ['a', 'b'], optional: true },
  secret: { type: 'text', optional: true, read: ['admin'] },
  ok: { type: 'boolean', optional: true, write: ['admin'] },
};
/** The sample's declaration, with changes. A field that is `undefined` is dropped. */
const notes = ({ fields = {}, ...more }: Record<string, unknown> = {}, others = {}) => ({
  collections: {
    notes: {
      fields: { ...FIELDS, ...(fields as object) },
      read: ['owner', 'admin'],
      create: ['user', 'admin'],
      update: ['admin'],
      ...more,
    },
    ...others,
  },
});
const withField = (field, changes) =>
  notes({ fields: { [field]: changes && { ...FIELDS[field], ...changes } } });
const EXTRA = { fields: {}, read: ['admin'], create: ['admin'] };

const declare = (manifest, query?) =>
  publish(admin, { name, version: String(++published), manifest }, query);
const act = (action, body?) => admin.post(`/platform/modules/${name}/${action}`, body);
const add = (fields, collection = 'notes') => admin.post(`/data/${name}/${collection}`, fields);
const list = (caller = admin) => caller.get(`/data/${name}/notes`);
const status = () => statusOf(admin, name);
const approve = async () => act('schema/approve', { seen: (await status()).awaited.id });

async function fill(manifest = notes()) {
  await declare(manifest);
  for (const stars of [1.5, 4]) {
    expect((await add({ text: 'Sample 😀', stars, kind: 'a', secret: `s${stars}` })).status).toBe(
      201,
    );
  }
}

test.each([
  ['drops the collection notes', {}],
  ['drops the field notes.stars', withField('stars', undefined)],
  ['changes the type of notes.stars', withField('stars', { type: 'text' })],
  ['requires notes.more', notes({ fields: { more: { type: 'text' } } })],
  ['stored in notes.text', withField('text', { max: 7 })],
  ['stored in notes.stars', withField('stars', { min: 2 })],
  ['stored in notes.stars', withField('stars', { max: 3.5 })],
  ['stored in notes.stars', withField('stars', { whole: true })],
  ['stored in notes.kind', withField('kind', { of: ['b'] })],
  ['not unique in: owner, text', notes({ unique: ['owner', 'text'] })],
  ['past the limit of 1 by: kind', notes({ limit: { by: ['kind'], max: 1 } })],
  ['becomes perEvent', { ...notes({ fields: { event: { type: 'event' } } }), perEvent: true }],
])('a publish that would strand records is refused with “%s”', async (cause, manifest) => {
  await fill();
  const before = await status();
  for (const query of ['', 'as=preview']) {
    const reply = await declare(manifest, query);
    expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await status()).toEqual(before);
});

test('what narrows is accepted where no stored record is hurt', async () => {
  await fill(notes({}, { empty: EXTRA }));
  const fields = {
    text: { type: 'text', max: 8 },
    stars: { type: 'number', min: 1.5, max: 4 },
    kind: { type: 'text', max: 1 },
    ok: undefined,
  };
  const manifest = notes({
    fields,
    unique: ['owner', 'stars'],
    limit: { by: ['owner'], max: 2 },
    create: ['admin'],
    outlivesOwner: false,
  });
  expect((await declare(manifest)).status).toBe(201);
  expect(await status()).toHaveProperty('schema', JSON.parse(JSON.stringify(manifest)));
  expect((await add({ text: 'Third', stars: 2, kind: 'c' })).status).toBe(409);
});

test('a link cannot be turned to another collection, nor an anonymous record given a name', async () => {
  const linked = (of, anonymous?) =>
    notes(
      { anonymous },
      { extra: EXTRA, votes: { ...EXTRA, fields: { on: { type: 'record', of } } } },
    );
  await fill(linked('notes', true));
  await add({ on: (await list()).body.data[0].id }, 'votes');
  expect((await declare(linked('extra', true))).body.message).toContain('linked to by votes.on');
  expect((await declare(linked('notes'))).body.message).toContain('must stay anonymous');
});

const HIDDEN = { readWhen: { ok: true } };
const counted = (by, read = ['member']) => ({ counts: { by, read } });

test.each([
  ['wider_read', ['member'], notes(), notes({ read: ['owner', 'admin', 'member'] })],
  ['wider_field_read', ['owner'], notes(), withField('secret', { read: ['admin', 'owner'] })],
  ['wider_field_read', ['owner', 'admin'], notes(), withField('secret', { read: undefined })],
  // An owner's data download has the fields that they may write.
  [
    'wider_field_read',
    ['owner'],
    withField('secret', { write: ['admin'] }),
    withField('secret', { write: undefined }),
  ],
  ['wider_owner_read', ['admin'], notes({ readOwner: [] }), notes()],
  ['wider_counts', ['member'], notes(), notes(counted(['kind']))],
  ['wider_counts', ['member'], notes(counted(['kind'])), notes(counted(['kind', 'text']))],
  ['wider_read_when', ['owner', 'admin'], notes(HIDDEN), notes()],
  ['wider_read_when', ['owner', 'admin'], notes(HIDDEN), notes({ readWhen: { ok: false } })],
  ['wider_moderation', ['admin'], notes({ ...HIDDEN, update: [] }), notes(HIDDEN)],
  [
    'wider_moderation',
    ['user'],
    notes(HIDDEN),
    notes({ ...HIDDEN, fields: { ok: { ...FIELDS.ok, write: ['admin', 'user'] } } }),
  ],
  ['wider_probe', ['user'], notes(), notes({ unique: ['secret'] })],
  [
    'wider_probe',
    ['user'],
    notes({ unique: ['secret'], create: ['admin'] }),
    notes({ unique: ['secret'] }),
  ],
])(
  '%s for %j waits for an admin, however often it is published',
  async (code, who, before, after) => {
    await fill(before);
    const accepted = (await status()).schema;
    for (const version of ['2', '3']) {
      expect((await declare(after)).body.message).toContain('until an admin approves');
      const { liveVersion, schema, awaited } = await status();
      expect([liveVersion, schema]).toEqual([version, accepted]);
      expect(awaited).toMatchObject({ version, changes: [{ code, collection: 'notes', who }] });
    }
    expect((await approve()).status).toBe(200);
    const { schema, awaited } = await status();
    expect([schema, awaited]).toEqual([after, undefined]);
  },
);

test('while a wider reading waits the rest applies, and only what was seen can be approved', async () => {
  await fill();
  await declare(notes({ read: ['user'], fields: { more: { type: 'date', optional: true } } }));
  expect((await status()).schema.collections.notes).toMatchObject({
    read: [],
    fields: { more: {} },
  });
  const seen = (await status()).awaited.id;

  await declare(notes({ read: ['anyone'] }));
  await declare(notes({}, { tried: EXTRA }), 'as=preview');
  expect((await act('schema/approve', { seen })).body.code).toBe('approval_stale');
  expect((await list(user)).status).toBe(403);
  await approve();
  expect((await list(createCaller(t.app))).body.total).toBe(2);
  expect((await add({}, 'tried')).status).toBe(201);
  expect((await act('schema/approve', { seen })).body.code).toBe('nothing_awaited');
});

test('an approval is refused if records have since broken what it would bring in', async () => {
  await fill();
  await declare(notes({ unique: ['secret'] }));
  await add({ text: 'Again', secret: 's4' });
  expect((await approve()).body.message).toContain('not unique in: secret');
});

test('nothing waits for a collection that is empty, or for totals of what is read already', async () => {
  await fill(notes({}, { extra: EXTRA }));
  await declare(notes(counted(['kind'], ['admin']), { extra: { ...EXTRA, read: ['anyone'] } }));
  expect((await status()).awaited).toBeUndefined();
});

test('nothing waits for more writers of a field that they, or its owners, read already', async () => {
  const written = (ok, secret) =>
    notes({
      fields: { ok: { ...FIELDS.ok, write: ok }, secret: { ...FIELDS.secret, write: secret } },
    });
  await fill(written(['admin'], ['admin']));
  await declare(written([], []));
  expect((await declare(written(undefined, ['admin']))).status).toBe(201);
  expect((await status()).awaited).toBeUndefined();
});

test.each(['as=preview', 'as=canary&percent=5'])(
  '%s only adds, until it is released',
  async (query) => {
    await declare(notes());
    const next = notes(
      { read: ['anyone'], fields: { more: { type: 'text' }, stars: undefined } },
      { extra: EXTRA },
    );
    expect((await declare(next, query)).body.message).toContain('only adds');
    expect((await status()).schema).toEqual(
      notes({ fields: { more: { type: 'text', optional: true } } }, { extra: EXTRA }),
    );

    const { id } = (await user.post(`/data/${name}/notes`, { text: 'Sample' })).body.data;
    expect((await act('release', { version: '2' })).body.message).toContain('requires notes.more');
    await admin.send('PATCH', `/data/${name}/notes/${id}`, { more: 'Filled in' });
    await act('release', { version: '2' });
    await approve();
    expect((await status()).schema).toEqual(next);
  },
);

test('a preview that a release overtook gets its collections back when it is released', async () => {
  await declare(notes());
  await declare(notes({}, { extra: EXTRA }), 'as=preview');
  await declare(notes());
  await act('release', { version: '2' });
  expect((await add({}, 'extra')).status).toBe(201);
});

test('publishing, rolling back and releasing an older version lose no record', async () => {
  await fill();
  const next = notes(
    { fields: { more: { type: 'text', optional: true }, ok: undefined } },
    { extra: EXTRA },
  );
  await declare(next);
  await add({ text: 'Newer', more: 'Kept' });
  await add({}, 'extra');
  const stored = (await list()).body;
  expect(stored.total).toBe(3);

  for (const [action, body] of [
    ['rollback'],
    ['release', { version: '2' }],
    ['release', { version: '1' }],
  ]) {
    expect((await act(action, body)).status).toBe(200);
    expect((await list()).body).toEqual(stored);
    const {
      schema,
      stored: { records },
    } = await status();
    expect([schema, records]).toEqual([next, { notes: 3, extra: 1 }]);
  }
});

test('of a publish and a record that it would strand, sent together, exactly one succeeds', async () => {
  const { app } = await rivalOf(t);
  for (let delay = 0; delay < 40; delay += 5) {
    name = `m${newId()}`;
    await declare(notes());
    const { token } = (await admin.post('/platform/tokens', { module: name })).body;
    const manifest = withField('stars', undefined);
    const replies = await Promise.all([
      publish(createCaller(app, { accessToken: () => token }), { name, version: 'next', manifest }),
      sleep(delay).then(() => add({ text: 'Sample', stars: 1 })),
    ]);
    expect(replies.map((reply) => reply.status).sort()).toEqual([201, 400]);
  }
});

test('settings are checked by name, journalled, kept across versions and fall back to the default', async () => {
  const settings = (max) => ({
    settings: {
      open: { type: 'boolean', label: 'Open', default: true },
      votes: { type: 'number', label: 'Votes', max, default: 1 },
      ends: { type: 'date', label: 'Ends' },
    },
  });
  const put = (values) => admin.put(`/platform/modules/${name}/settings`, { values });
  const read = async () => (await createCaller(t.app).get(`/data/${name}`)).body;
  await declare(settings(5));

  const { body } = await put({ open: false, votes: 6, ends: 'soon', constructor: 1 });
  expect(Object.keys(body.errors)).toEqual(['votes', 'ends', 'constructor']);
  expect(await read()).toEqual({ settings: { open: true, votes: 1 } });

  await put({ open: false, votes: 5, ends: '2030-01-01T03:00:00+03:00' });
  expect((await read()).settings).toEqual({
    open: false,
    votes: 5,
    ends: '2030-01-01T00:00:00.000Z',
  });
  expect(JSON.stringify((await admin.get('/audit/all/1')).body)).toContain(
    'Change a module’s settings',
  );
  await put({ ends: null });
  await declare(settings(3));
  expect((await read()).settings).toEqual({ open: false, votes: 1 });
  await declare(settings(9));
  expect((await read()).settings).toEqual({ open: false, votes: 5 });

  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });
  expect((await read()).code).toBe('module_off');
});
