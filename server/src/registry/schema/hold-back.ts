// Each way in which a declaration can show more of stored records. Lists are compared one by one,
// so no publish can prepare, unseen, what a later one reveals.
import {
  defaultOwnerReaders,
  type CollectionDeclaration as Collection,
  type DataDeclaration,
  type FieldDeclaration,
  type Who,
} from '@foyer-club/shared/internal/rules';
import type { Widening } from './schema-replies';
import { covers, gained, inBoth } from './who-lists';

type List = readonly Who[];

/** Notes a widening, and makes `held` as narrow in that respect as `before` was. */
type Check = (before: Collection, held: Collection) => Iterable<Omit<Widening, 'collection'>>;

/** What a field's missing list amounts to. */
const OPEN: List = ['anyone'];

const fieldOf = ({ fields }: Collection, name: string): FieldDeclaration | undefined =>
  fields[name];

function holdField(
  before: Collection,
  held: Collection,
  name: string,
  key: 'read' | 'write',
): void {
  const [was, field] = [fieldOf(before, name)?.[key], fieldOf(held, name)];
  if (was && field) field[key] = inBoth(was, field[key] ?? OPEN);
}

/** Whom a stored field's own list newly admits. */
function gainedAt(
  before: Collection,
  held: Collection,
  name: string,
  key: 'read' | 'write',
): Who[] {
  const [was, field] = [fieldOf(before, name)?.[key], fieldOf(held, name)];
  return was && field ? gained(was, field[key] ?? OPEN) : [];
}

/** Whether `who` already read these fields of every record that `readWhen` shows. */
const readsAlready = (before: Collection, fields: readonly string[], who: Who): boolean =>
  who !== 'owner' &&
  covers(before.read ?? [], who) &&
  fields.every((name) => covers(fieldOf(before, name)?.read ?? OPEN, who));

const checkFieldReads: Check = function* (before, held) {
  for (const [name, { read }] of Object.entries(held.fields)) {
    const who = gainedAt(before, held, name, 'read');
    if (who.length === 0) continue;
    const readers = [...(held.read ?? []), ...(held.counts?.read ?? [])];
    yield { code: 'wider_field_read', fields: [name], who: read ? who : [...new Set(readers)] };
    holdField(before, held, name, 'read');
  }
};

const checkRead: Check = function* (before, held) {
  const who = gained(before.read, held.read);
  if (who.length === 0) return;
  yield { code: 'wider_read', fields: [], who };
  held.read = inBoth(before.read, held.read);
};

const ownerReadersOf = ({ anonymous, readOwner, fields }: Collection): List =>
  anonymous ? [] : (readOwner ?? defaultOwnerReaders(Object.values(fields)));

const checkOwners: Check = function* (before, held) {
  if (!before.readOwner && !held.readOwner) return;
  const [was, now] = [ownerReadersOf(before), ownerReadersOf(held)];
  const who = gained([...was, 'owner'], now);
  if (who.length === 0) return;
  yield { code: 'wider_owner_read', fields: [], who };
  held.readOwner = inBoth(was, now);
};

/** Totals also order the records that they are about, so this covers `sort`. */
const checkCounts: Check = function* (before, held) {
  if (!held.counts) return;
  const { by, read } = held.counts;
  const was = before.counts;
  const isFiner = by.some((name) => !was?.by.includes(name));
  const who = gained(isFiner ? [] : was?.read, read).filter(
    (one) => !readsAlready(before, by, one),
  );
  if (who.length === 0) return;
  yield { code: 'wider_counts', fields: by, who };
  held.counts = was && { by: isFiner ? was.by : by, read: inBoth(was.read, read) };
};

const checkReadWhen: Check = function* ({ readWhen = {} }, held) {
  const fields = Object.keys(readWhen).filter((name) => held.readWhen?.[name] !== readWhen[name]);
  if (fields.length === 0) return;
  yield { code: 'wider_read_when', fields, who: held.read ?? [] };
  held.readWhen = { ...held.readWhen, ...readWhen };
};

/** Whoever may write a field of `readWhen` sees the records that it hides, and can show them. */
const checkModerators: Check = function* (before, held) {
  const { update = [] } = held;
  for (const name of Object.keys(before.readWhen ?? {})) {
    const write = fieldOf(held, name)?.write;
    const writers = gainedAt(before, held, name, 'write');
    const updaters = gained(before.update, update);
    const who = write
      ? [...writers, ...(updaters.length > 0 ? gained(before.update, write) : [])]
      : writers.length > 0
        ? update
        : updaters;
    if (who.length === 0) continue;
    yield { code: 'wider_moderation', fields: [name], who: [...new Set(who)] };
    holdField(before, held, name, 'write');
    held.update = inBoth(before.update, update);
  }
};

/** A 409 under `unique` or `limit` tells a writer that somebody has stored the value which they sent. */
const checkProbes = (rule: 'unique' | 'limit'): Check =>
  function* (before, held) {
    const groupOf = ({ unique, limit }: Collection): readonly string[] =>
      (rule === 'unique' ? unique : limit?.by) ?? [];
    const by = groupOf(held);
    const values = by.filter(
      (name) => !['event', 'record'].includes(fieldOf(held, name)?.type ?? ''),
    );
    // With `owner` a writer meets only their own records, and with a new field no stored one.
    if (values.length === 0 || by.some((name) => !fieldOf(before, name))) return;

    const isNew = String(by.toSorted()) !== String(groupOf(before).toSorted());
    const isOpened =
      isNew || values.some((name) => gainedAt(before, held, name, 'write').length > 0);
    const writersOf = ({ create = [], update = [] }: Collection): Who[] => [
      ...new Set([...create, ...update]),
    ];
    const who = gained(isOpened ? [] : writersOf(before), writersOf(held))
      // An owner was a creator first.
      .filter((one) => one !== 'owner' || !held.create?.length)
      .filter((one) => before.readWhen !== undefined || !readsAlready(before, by, one));
    if (who.length === 0) return;

    yield { code: 'wider_probe', fields: by, who };
    if (isNew) Object.assign(held, { [rule]: before[rule] });
    if (isNew && !before[rule]) return;
    for (const name of groupOf(before)) holdField(before, held, name, 'write');
    held.create = inBoth(before.create, held.create);
    held.update = inBoth(before.update, held.update);
  };

/** An owner's data download has each field that they may write, whoever filled it in. */
const checkDownloads: Check = function* (before, held) {
  for (const name of Object.keys(held.fields)) {
    const lists = [before.read ?? [], fieldOf(before, name)?.read ?? OPEN];
    if (lists.every((list) => covers(list, 'owner'))) continue;
    const writers = gainedAt(before, held, name, 'write').flatMap((who) =>
      who === 'owner' || who === 'anyone' ? (before.create?.length ? before.create : who) : who,
    );
    if (writers.every((who) => readsAlready(before, [name], who))) continue;
    yield { code: 'wider_field_read', fields: [name], who: ['owner'] };
    holdField(before, held, name, 'write');
  }
};

const CHECKS = [
  checkFieldReads,
  checkReadWhen,
  checkRead,
  checkOwners,
  checkCounts,
  checkModerators,
  checkProbes('unique'),
  checkProbes('limit'),
  checkDownloads,
];

/** `wanted`, without what would show more of the records that the collections `filled` hold. */
export function holdBack(
  accepted: DataDeclaration,
  wanted: DataDeclaration,
  filled: string[],
): { schema: DataDeclaration; changes: Widening[] } {
  const schema = structuredClone(wanted);
  const changes: Widening[] = [];
  for (const collection of filled) {
    const [before, held] = [accepted.collections?.[collection], schema.collections?.[collection]];
    if (!before || !held) continue;
    for (const check of CHECKS) {
      for (const change of check(before, held)) changes.push({ ...change, collection });
    }
    if (accepted.perEvent && !wanted.perEvent) {
      changes.push({ code: 'wider_events', collection, fields: [], who: held.read ?? [] });
      schema.perEvent = true;
    }
  }
  return { schema, changes };
}
