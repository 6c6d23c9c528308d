import { openDoor } from '../../../test/sample-door';
import { addEvent, getTicket } from '../../../test/sample-events';
import { publishData, SAMPLE_COLLECTIONS, switchOnFor } from '../../../test/sample-records';
import { newHost } from '../../../test/sample-staff';
import { useTestSite } from '../../../test/test-site';
import { DAY } from '../../core/durations';

const t = useTestSite();
let admin, sara, omar, host, event;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  [sara, omar] = await t.newAccounts(2);
  event = await addEvent(admin);
  host = await newHost(t, event);
  for (const holder of [sara, omar]) await getTicket(t, holder, event);
});

const { questions, votes } = SAMPLE_COLLECTIONS;
const withQuestions = (changes: object, rest = {}, as = {}) =>
  publishData(
    admin,
    { collections: { questions: { ...questions, ...changes }, votes }, ...rest },
    as,
  );
const question = (text = 'Why?') => ({ event: event.id, text });
const codeOf = ({ status, body }) => `${status} ${body.code}`;

const journalOf = (name: string) =>
  t.site.db.read
    .selectFrom('journal')
    .selectAll()
    .where('subjectId', 'like', `${name}/%`)
    .execute();

test('holders ask and vote, and a question takes its votes with it', async () => {
  const { name, path, add, patch } = await publishData(admin);
  const first = await add(sara, 'questions', question('First?'));
  const second = await add(omar, 'questions', question('Second?'));
  const vote = { event: event.id, question: second.id };
  await add(sara, 'votes', vote);
  expect(codeOf(await sara.post(path('votes'), vote))).toBe('409 record_exists');
  await patch(host, 'questions', first.id, { answered: true });

  expect((await sara.get(path(`questions?event=${event.id}&sort=-votes.count`))).body).toEqual({
    data: [second, { ...first, answered: true }],
    total: 2,
  });
  const counts = await omar.get(path('votes/counts'));
  expect(counts.body.data).toEqual([{ question: second.id, count: 1 }]);

  const earlier = (await journalOf(name)).map(({ id }) => id);
  await omar.delete(path('questions', second.id));
  expect((await sara.get(path('votes'))).body).toEqual({ data: [], total: 0 });
  const entries = (await journalOf(name)).filter(({ id }) => !earlier.includes(id));
  expect(entries.map(({ subjectId, actorId }) => [subjectId, actorId]).sort()).toEqual([
    [`${name}/questions/${event.id}`, null],
    [`${name}/votes/${event.id}`, null],
  ]);
});

test('a removal follows links through any number of collections, and a reply takes its event', async () => {
  const rules = { read: ['user'], create: ['user'] } as const;
  const { path, add } = await publishData(admin, {
    collections: {
      questions,
      replies: { ...rules, fields: { question: { type: 'record', of: 'questions' } } },
      likes: { ...rules, fields: { reply: { type: 'record', of: 'replies' } } },
    },
  });
  const unlisted = await addEvent(admin, { visibility: 'unlisted' });
  await getTicket(t, sara, unlisted);
  const asked = await add(sara, 'questions', { event: unlisted.id, text: 'Why?' });
  const reply = await add(sara, 'replies', { question: asked.id });
  await add(sara, 'likes', { reply: reply.id });
  expect((await omar.get(path('likes'))).body.total).toBe(0);
  expect((await sara.get(path('likes'))).body.total).toBe(1);

  await sara.delete(path('questions', asked.id));
  expect((await sara.get(path('likes'))).body.total).toBe(0);
});

test('`may` says why not, until the ticket is scanned and once the answer is in', async () => {
  const door = await openDoor(t, admin);
  const { name, path, add } = await withQuestions(
    { create: ['attendee'], unique: ['owner', 'event'], openWhen: 'open' },
    { settings: { open: { type: 'boolean', label: 'Open', default: true } } },
  );
  const may = async (caller) =>
    (await caller.get(path(`questions/may?event=${door.event.id}`))).body;
  const { holder, code } = await door.newTicket();
  const fields = { event: door.event.id, text: 'Why?' };

  expect(await may(t.visitor)).toMatchObject({ reason: 'not_signed_in', is: ['anyone'] });
  expect(await may(sara)).toMatchObject({ create: false, reason: 'ticket_needed' });
  expect(await may(holder)).toEqual({
    create: false,
    reason: 'check_in_needed',
    message: 'This opens once your ticket has been scanned at the door.',
    is: ['anyone', 'user', 'holder'],
  });
  expect(codeOf(await holder.post(path('questions'), fields))).toBe('403 check_in_needed');

  await door.scan(admin, { qrId: code });
  expect(await may(holder)).toEqual({ create: true, is: ['anyone', 'user', 'holder', 'attendee'] });
  const { id } = await add(holder, 'questions', fields);
  expect(await may(holder)).toMatchObject({ create: false, reason: 'record_exists' });
  await admin.put(`/platform/modules/${name}/settings`, { values: { open: false } });
  expect(await may(holder)).toMatchObject({ create: false, reason: 'collection_closed' });
  expect(codeOf(await holder.delete(`${path('questions')}/${id}`))).toBe('403 collection_closed');
  expect((await admin.delete(`${path('questions')}/${id}`)).status).toBe(200);
});

test('a 404 says whether the module is off, off for the event, or has no such collection', async () => {
  const { name, path, add } = await withQuestions({}, { perEvent: true });
  const both = async () => [
    codeOf(await sara.get(path(`questions?event=${event.id}`))),
    codeOf(await sara.post(path('questions'), question())),
  ];
  expect(await both()).toEqual(Array(2).fill('404 module_off_for_event'));
  await switchOnFor(t, name, event);
  await add(sara, 'questions', question());
  for (const missing of [path('constructor'), path('__proto__'), '/data/nothing/questions'])
    expect(codeOf(await sara.get(missing))).toBe('404 collection_not_found');

  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });
  expect(await both()).toEqual(Array(2).fill('404 module_off'));
  expect((await admin.get(path('questions'))).body.total).toBe(1);
});

test('a record is reached only through its own module and collection', async () => {
  const [one, another] = [await publishData(admin), await publishData(admin)];
  const { id } = await one.add(sara, 'questions', question());
  for (const path of [another.path('questions', id), one.path('votes', id)])
    expect(codeOf(await sara.delete(path))).toBe('404 record_not_found');
  const { body } = await sara.post(another.path('votes'), { event: event.id, question: id });
  expect(Object.keys(body.errors)).toEqual(['question']);
});

test('a draft’s records appear when it is published by the clock', async () => {
  const { path, add } = await withQuestions({ read: ['anyone'], create: ['admin'] });
  const draft = await addEvent(admin, { publishAt: new Date(t.clock.now() + DAY).toISOString() });
  await add(admin, 'questions', { event: draft.id, text: 'Soon?' });
  expect((await t.visitor.get(path('questions'))).body.total).toBe(0);
  t.clock.advance(DAY);
  expect((await t.visitor.get(path('questions'))).body.total).toBe(1);
});

describe('the audit log', () => {
  const entriesFor = ({ id }) =>
    t.site.db.read.selectFrom('journal').selectAll().where('subjectId', '=', id).execute();

  test('has a deletion of somebody else’s record, and not of one’s own', async () => {
    const { path, add } = await publishData(admin);
    const [own, other] = [
      await add(sara, 'questions', question()),
      await add(sara, 'questions', question()),
    ];
    await sara.delete(path('questions', own.id));
    await host.delete(path('questions', other.id));
    expect(await entriesFor(own)).toEqual([]);
    expect(await entriesFor(other)).toMatchObject([
      { kind: 'record.deleted', audited: 1, actorId: host.id },
    ]);
  });

  test('cannot tell a moderator’s own anonymous record from another’s', async () => {
    const { path, add } = await withQuestions({ anonymous: true, create: ['holder', 'host'] });
    for (const owner of [sara, host]) {
      const record = await add(owner, 'questions', question());
      expect((await host.delete(path('questions', record.id))).body.data).toEqual(record);
      expect(await entriesFor(record)).toMatchObject([
        { actorId: host.id, personId: null, person: '' },
      ]);
    }
  });
});

test('a rule that a later version adds holds for the records that are stored', async () => {
  const { name, path, add } = await publishData(admin);
  await add(sara, 'questions', question());
  const stricter = {
    unique: ['text'],
    limit: { by: ['owner'], max: 1 },
    readWhen: { answered: true },
  };
  await withQuestions(stricter, {}, { name, version: '2' });

  expect((await omar.get(path('questions?size=1&page=2'))).body).toEqual({ data: [], total: 0 });
  const { body } = await omar.post(path('questions'), question());
  expect(body).toMatchObject({ code: 'record_exists', errors: { text: 'This is already taken.' } });
  expect(codeOf(await sara.post(path('questions'), question('How?')))).toBe(
    '409 record_limit_reached',
  );
});

test('a clash with somebody else’s record is not called a repeat of one’s own', async () => {
  const messageFor = async (unique, second) => {
    const { path, add } = await withQuestions({ unique });
    await add(sara, 'questions', question());
    return (await second.post(path('questions'), question())).body.message;
  };
  expect(await messageFor(['event'], omar)).toBe('This is already taken.');
  expect(await messageFor(['owner', 'event'], sara)).toBe('This has already been sent.');
});

test('sending a link again tells nobody who may not read it whether they guessed right', async () => {
  const hidden = { ...votes.fields.question, read: ['owner'] } as const;
  const { add, patch } = await publishData(admin, {
    collections: {
      questions,
      votes: { ...votes, update: ['owner', 'host'] },
      ballots: {
        fields: { ...votes.fields, question: hidden },
        read: ['owner', 'host'],
        create: ['holder'],
        update: ['owner', 'host'],
      },
    },
  });
  const chosen = await add(sara, 'questions', question());
  const other = await add(sara, 'questions', question());
  for (const collection of ['votes', 'ballots']) {
    const { id } = await add(sara, collection, { event: event.id, question: chosen.id });
    const guess = (caller, guessed) => patch(caller, collection, id, { question: guessed.id });
    expect((await guess(host, chosen)).body).toEqual((await guess(host, other)).body);
    expect((await guess(sara, chosen)).status).toBe(200);
  }
});

test('a host is told owners by default only in a collection that has an event field', async () => {
  const link = { question: votes.fields.question };
  const { path, add } = await publishData(admin, {
    collections: { questions, replies: { fields: link, read: ['anyone'], create: ['user'] } },
  });
  const { id } = await add(sara, 'questions', question());
  await add(omar, 'replies', { question: id });
  const ownerOf = async (caller, collection) =>
    (await caller.get(path(collection))).body.data[0].owner?.id;
  expect([await ownerOf(host, 'questions'), await ownerOf(host, 'replies')]).toEqual([
    sara.id,
    undefined,
  ]);
  expect(await ownerOf(admin, 'replies')).toBe(omar.id);
});

test('records of no event sort by the votes that holders cast at one', async () => {
  const { path, add } = await publishData(admin, {
    collections: { questions: { fields: {}, read: ['anyone'], create: ['user'] }, votes },
  });
  const [first, second] = [await add(sara, 'questions', {}), await add(sara, 'questions', {})];
  await add(sara, 'votes', { event: event.id, question: second.id });
  expect((await omar.get(path('questions?sort=-votes.count'))).body.data).toEqual([second, first]);
});

test('a refusal calls a module by its title, in the caller’s language', async () => {
  const title = { en: 'Sample quiz', ar: 'مسابقة تجريبية' };
  const { name, path } = await withQuestions({}, { perEvent: true, title });
  const messages = async () =>
    [
      await sara.get(path(`questions?event=${event.id}`)),
      await sara.post(path('questions'), question()),
    ].map(({ body }) => body.message);
  expect(await messages()).toEqual(Array(2).fill('Sample quiz is not switched on for this event.'));

  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });
  expect(await messages()).toEqual(Array(2).fill('Sample quiz is switched off.'));
  expect((await sara.get(path())).body.message).toBe('Sample quiz is switched off.');
  expect((await host.put(`/events/${event.id}/modules/${name}`)).body.message).toContain(title.en);
  const arabic = await sara.send('POST', path('questions'), question(), {
    'foyer-language': 'ar',
  });
  expect(arabic.body.message).toContain(title.ar);
});
