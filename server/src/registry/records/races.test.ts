import { createCaller } from '../../../test/caller';
import { addEvent } from '../../../test/sample-events';
import { rivalOf } from '../../../test/sample-modules';
import { publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../../accounts/auth/access-tokens';
import { DAY } from '../../core/durations';
import { MOST_RECORDS } from './create-record';

const t = useTestSite();
let admin, students, second;

/** The same person, calling another process where the database allows one. */
async function elsewhere({ id }) {
  const session = await t.site.db.read
    .selectFrom('sessions')
    .select('id')
    .where('userId', '=', id)
    .executeTakeFirstOrThrow();
  return createCaller(second.app, { accessToken: () => signAccessToken(t.site, session.id) });
}

beforeAll(async () => {
  admin = await t.newAccount('admin');
  second = await rivalOf(t);
  const accounts = await t.newAccounts(200);
  students = await Promise.all(accounts.map((one, at) => (at % 2 ? elsewhere(one) : one)));
});

const rules = {
  read: ['anyone'],
  create: ['user', 'admin'],
  update: ['user'],
  remove: ['admin'],
} as const;
const text = { type: 'text', optional: true } as const;
const publishRota = () =>
  publishData(admin, {
    collections: {
      shifts: { ...rules, fields: { name: text, place: text }, unique: ['name'] },
      places: {
        ...rules,
        fields: { shift: { type: 'record', of: 'shifts' }, desk: text },
        unique: ['owner', 'shift'],
        limit: { by: ['shift'], max: 5 },
      },
      teams: { ...rules, fields: { colour: text }, limit: { by: ['colour'], max: 2 } },
    },
  });

async function tally(calls: Promise<{ status: number }>[]) {
  const statuses = {};
  for (const { status } of await Promise.all(calls)) statuses[status] = (statuses[status] ?? 0) + 1;
  return statuses;
}

/** From the tallies, and from the records themselves. */
async function totalsOf({ path }, collection: string) {
  const [late, whole] = [`${collection}?page=9`, collection];
  return [
    (await admin.get(path(late))).body.total,
    (await admin.get(path(whole))).body.data.length,
  ];
}

test('200 simultaneous requests for 5 places give 5, and a freed place goes to one more', async () => {
  const rota = await publishRota();
  const shift = (await rota.add(admin, 'shifts', {})).id;
  const rush = () => tally(students.map((one) => one.post(rota.path('places'), { shift })));
  expect(await rush()).toEqual({ 201: 5, 409: 195 });

  const [{ id }] = (await admin.get(rota.path('places'))).body.data;
  await admin.delete(rota.path('places', id));
  expect(await rush()).toEqual({ 201: 1, 409: 199 });
  expect(await totalsOf(rota, 'places')).toEqual([5, 5]);
});

test('creations and changes that race for one value get what `unique` and `limit` have', async () => {
  const rota = await publishRota();
  for (const [collection, fields, most] of [
    ['shifts', { name: 'Morning' }, 1],
    ['teams', { colour: 'red' }, 2],
  ] as const) {
    const blanks = await Promise.all(
      students.slice(0, 10).map((one) => rota.add(one, collection, {})),
    );
    const statuses = await tally(
      blanks.flatMap(({ id }, at) => [
        rota.patch(students[at], collection, id, fields),
        students[at + 1].post(rota.path(collection), fields),
      ]),
    );
    expect(statuses[409]).toBe(20 - most);
    const { body } = await admin.get(rota.path(`${collection}?${new URLSearchParams(fields)}`));
    expect(body.total).toBe(most);
  }
});

test('simultaneous changes of different fields both survive', async () => {
  const rota = await publishRota();
  const shifts = await Promise.all(students.slice(0, 10).map((one) => rota.add(one, 'shifts', {})));
  await Promise.all(
    shifts.flatMap(({ id }) => [
      rota.patch(students[0], 'shifts', id, { name: id }),
      rota.patch(students[1], 'shifts', id, { place: 'Hall' }),
    ]),
  );
  const { data } = (await admin.get(rota.path('shifts'))).body;
  expect(data.filter(({ id, name, place }) => name === id && place === 'Hall')).toHaveLength(10);
});

test('nothing is left naming a record that was removed meanwhile', async () => {
  const rota = await publishRota();
  for (let round = 0; round < 10; round++) {
    const shift = (await rota.add(admin, 'shifts', {})).id;
    const join = (one) => one.post(rota.path('places'), { shift });
    const calls = [...students.slice(0, 4).map(join), admin.delete(rota.path('shifts', shift))];
    expect(await tally(calls)).not.toHaveProperty('500');
  }
  expect(await totalsOf(rota, 'places')).toEqual([0, 0]);
});

test('nothing is left of an event or an account that was deleted meanwhile', async () => {
  const { name, path } = await publishData(admin, {
    collections: { notes: { ...rules, fields: { event: { type: 'event', optional: true } } } },
  });
  // Each writes until it is refused, so one write is under way as the deletion commits.
  async function keepWriting(caller, fields) {
    while ((await caller.post(path('notes'), fields)).status === 201);
  }
  for (const leaver of await t.newAccounts(4)) {
    const event = await addEvent(admin);
    const writing = [
      keepWriting(students[1], { event: event.id }),
      keepWriting(await elsewhere(leaver), {}),
    ];
    expect(
      await tally([admin.delete(`/events/delete/${event.id}`), admin.delete(`/user/${leaver.id}`)]),
    ).toEqual({ 200: 2 });
    await Promise.all(writing);
  }
  const left = t.site.db.read.selectFrom('moduleRecords').select('id').where('module', '=', name);
  expect(await left.execute()).toEqual([]);
});

test('one idempotency key makes one record, in any process, and a refusal does not use it up', async () => {
  const rota = await publishRota();
  const [sara] = students;
  const send = (caller, fields) =>
    caller.send('POST', rota.path('teams'), fields, { 'idempotency-key': 'once' });
  expect((await send(sara, { colour: 7 })).status).toBe(400);

  const callers = [sara, await elsewhere(sara), sara];
  const replies = await Promise.all(callers.map((caller) => send(caller, {})));
  expect(replies.map(({ status, body }) => [status, body])).toEqual(
    Array(3).fill([201, replies[0].body]),
  );
  expect(await totalsOf(rota, 'teams')).toEqual([1, 1]);
});

test('a module takes 200,000 records in all, and has room again after a deletion', async () => {
  const rota = await publishRota();
  const { id } = await rota.add(admin, 'shifts', {});
  // Stands for the records, which would take minutes to make.
  const stored = {
    module: rota.name,
    collection: 'places',
    eventId: '',
    unmet: 0,
    count: MOST_RECORDS - 4,
  };
  await t.site.db.write((trx) => trx.insertInto('moduleTallies').values(stored).execute());

  const rush = () => tally(students.slice(0, 8).map((one) => one.post(rota.path('teams'), {})));
  expect(await rush()).toEqual({ 201: 3, 413: 5 });
  await admin.delete(rota.path('shifts', id));
  expect(await rush()).toEqual({ 201: 1, 413: 7 });
});

test('an account creates 1,000 records a day in a module, which limits no other', async () => {
  const [rota, another] = [await publishRota(), await publishRota()];
  const [sara, omar] = students;
  const create = (caller, { path } = rota) => caller.post(path('teams'), {});
  expect(await tally(Array.from({ length: 1003 }, () => create(sara)))).toEqual({
    201: 1000,
    429: 3,
  });
  expect((await create(sara)).headers['retry-after']).toBe(String(DAY / 1000));
  expect(await tally([create(omar), create(sara, another)])).toEqual({ 201: 2 });
  t.clock.advance(DAY);
  expect((await create(sara)).status).toBe(201);
});
