import { WHO, type DataDeclaration, type Who } from '@foyer-club/shared/internal/rules';
import fc from 'fast-check';

export const oneOf = <Value>(...values: Value[]) => fc.noBias(fc.constantFrom(...values));

/** Each of `names` with a chance of `inTen` tenths. */
const some = (names: readonly Who[], inTen: number) =>
  fc
    .tuple(...names.map(() => fc.noBias(fc.nat(9))))
    .map((rolls) => names.filter((who, at) => rolls[at] < (who === 'anyone' ? 2 : inTen)));
const without = (...left: Who[]) => WHO.filter((who) => !left.includes(who));
const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.noBias(fc.oneof(fc.constant(undefined), value));

const readers = some(WHO, 4);
const writers = some(without('anyone'), 5);

/** An optional field, whose own rules are there half of the time. */
const narrowed = (type: object) =>
  fc
    .record({ read: sometimes(some(WHO, 5)), write: sometimes(writers) })
    .map((rules) => ({ ...type, optional: true, ...rules }));

const rules = {
  read: readers,
  create: some(without('anyone', 'owner'), 6),
  update: writers,
  remove: some(without('anyone'), 3),
  readOwner: sometimes(readers),
  anonymous: oneOf(false, false, true),
  openWhen: oneOf(undefined, 'open'),
};

const countsBy = (...options: string[][]) =>
  fc.record({ by: oneOf(...options), read: some(without('owner'), 4) });

const posts = (event: object) =>
  fc.record({
    ...rules,
    fields: fc.record({
      event: fc.constant(event),
      kind: fc.constant({ type: 'choice', of: ['idea', 'bug'] }),
      title: narrowed({ type: 'text', max: 20 }),
      score: narrowed({ type: 'number' }),
      approved: narrowed({ type: 'boolean' }),
      file: narrowed({ type: 'file' }),
      hidden: narrowed({ type: 'boolean' }),
    }),
    readWhen: oneOf(
      undefined,
      { approved: true },
      { hidden: false },
      { hidden: false, kind: 'idea' },
    ),
    unique: oneOf(undefined, ['owner', 'event'], ['title'], ['title']),
    limit: oneOf(undefined, { by: ['event', 'kind'], max: 2 }, { by: ['owner'], max: 3 }),
    counts: sometimes(countsBy(['kind'], ['score'], ['event', 'approved'])),
  });

const votes = (event: object) =>
  fc.record({
    ...rules,
    fields: fc.record({
      event: fc.constant(event),
      post: fc.constant({ type: 'record', of: 'posts' }),
      rival: fc.constant({ type: 'record', of: 'posts', optional: true }),
      score: narrowed({ type: 'number' }),
      hidden: narrowed({ type: 'boolean' }),
    }),
    readWhen: oneOf(undefined, { hidden: false }),
    unique: oneOf(undefined, ['owner', 'post']),
    limit: oneOf(undefined, { by: ['post'], max: 2 }),
    counts: countsBy(['post'], ['post'], ['post', 'score'], ['rival']),
  });

const withoutClash = ({ readOwner, ...collection }) =>
  // The model knows the order of records only while they are dated.
  collection.anonymous ? { ...collection, undated: false } : { ...collection, readOwner };

/** Posts, and votes that name them, under any rules. */
export const declarations: fc.Arbitrary<DataDeclaration> = oneOf(
  { perEvent: true, event: { type: 'event' } },
  { perEvent: false, event: { type: 'event' } },
  { perEvent: false, event: { type: 'event', optional: true } },
).chain(({ perEvent, event }) =>
  fc
    .record({ posts: posts(event).map(withoutClash), votes: votes(event).map(withoutClash) })
    .map((collections) => ({
      collections,
      perEvent,
      settings: { open: { type: 'boolean', label: 'Open', default: true } },
    }))
    .map((declaration) => JSON.parse(JSON.stringify(declaration))),
);

/** Few, so that records are often alike. They sort differently as text and by most collations. */
export const VALUES = {
  kind: ['idea', 'bug'],
  title: ['a', 'B', 'é "%\\', 'سؤال', '10', '9'],
  score: [9, 10, -0.5, 1e21],
  approved: [true, true, false],
  hidden: [true, false],
};
