import type { ModuleStatus } from '@foyer-club/shared';
import {
  defaultOwnerReaders,
  isUndated,
  outlivesOwner,
  type PlainValue,
} from '@foyer-club/shared/internal/rules';
import { formatList, formatNumber, plural, t, type Who } from '@foyer-club/shared/rules';
import { nameFields, quote, sayLabel, type Collection, type Field } from './collection';
import { admitsAll, nameWho } from './name-who';

export function describeField(field: Field): string {
  const kind = {
    text: t('text', { context: 'field' }),
    number: t('number', { context: 'field' }),
    boolean: t('yes or no', { context: 'field' }),
    date: t('date', { context: 'field' }),
    choice: t('choice', { context: 'field' }),
    event: t('event', { context: 'field' }),
    record: t('another record', { context: 'field' }),
    picture: t('picture', { context: 'field' }),
    file: t('file', { context: 'field' }),
  }[field.type];
  return field.optional ? t('{kind}, optional', { kind }) : kind;
}

/** The rules that together let somebody see what `readWhen` hides: `update`, and each `write`. */
export function moderationRulesOf({
  readWhen = {},
  fields,
  update = [],
}: Collection): (readonly Who[])[] {
  return [
    update,
    ...fields.flatMap(({ name, write }) => (write && name in readWhen ? [write] : [])),
  ];
}

function describeNames(collection: Collection): string {
  const {
    anonymous,
    fields,
    read = [],
    readOwner: told = defaultOwnerReaders(fields),
  } = collection;
  if (anonymous) return t('nobody, not even admins: the records are anonymous');
  if (told.length === 0 || read.every((who) => who === 'owner')) return nameWho([]);
  if (told.includes('anyone')) return nameWho(read);
  const allRead = admitsAll(read) || told.every((who) => read.includes(who));
  return allRead
    ? nameWho(told)
    : t('{who}, where they can read the record', { who: nameWho(told) });
}

/** Each thing that can be done with a collection, and who can do it. */
export function listRights(collection: Collection): [right: string, who: string][] {
  const { read, create, update, remove, counts } = collection;
  const rights: [string, string][] = [
    [t('Who can read'), nameWho(read)],
    [t('Who can add'), nameWho(create)],
    [t('Who can change'), nameWho(update)],
    [t('Who can delete'), nameWho(remove)],
    [t('Who sees names'), describeNames(collection)],
  ];
  if (!counts) return rights;
  const totals = t('{who}, counted by {fields}', {
    who: nameWho(counts.read),
    fields: nameFields(collection, counts.by),
  });
  return [...rights, [t('Who sees totals'), totals]];
}

function describeNarrowing({ title, read, write }: Field): string[] {
  const field = quote(title);
  const sentences: string[] = [];
  if (read?.length === 0) sentences.push(t('Nobody can read {field}.', { field }));
  else if (read && !read.includes('anyone'))
    sentences.push(t('{field} can be read only by {who}.', { field, who: nameWho(read) }));
  if (write?.length === 0) sentences.push(t('Nobody can fill in {field}.', { field }));
  else if (write)
    sentences.push(t('{field} can be filled in only by {who}.', { field, who: nameWho(write) }));
  return sentences;
}

function sayValue(value: PlainValue): string {
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  return typeof value === 'number' ? formatNumber(value) : value;
}

export function describeHiding(collection: Collection): string[] {
  const conditions = Object.entries(collection.readWhen ?? {}).map(([name, value]) =>
    t('{field} is {value}', {
      field: nameFields(collection, [name]),
      value: quote(sayValue(value)),
    }),
  );
  if (conditions.length === 0) return [];
  const [update = [], ...writers] = moderationRulesOf(collection);
  return [
    t('Unless {conditions}, a record is seen only by {who}.', {
      conditions: formatList(conditions),
      who: nameWho(['owner', ...(writers.length > 0 ? writers.flat() : update)]),
    }),
  ];
}

function describeLapses({ readWhen = {}, fields, update = [] }: Collection): string[] {
  return fields
    .filter(({ name, optional }) => optional && name in readWhen && readWhen[name] !== false)
    .filter(({ write }) => write && update.some((who) => !write.includes(who)))
    .map(({ title }) =>
      t('A change by somebody who cannot fill in {field} hides the record again.', {
        field: quote(title),
      }),
    );
}

/** A `limit`, or a `unique`, which is a limit of one. */
function describeLimit(collection: Collection, by: readonly string[], max: number): string {
  const others = by.filter((name) => name !== 'owner');
  const values = { fields: nameFields(collection, others), count: formatNumber(max) };
  if (others.length === 0)
    return plural(
      max,
      'Each person can have only one record.',
      'Each person can have at most {count} records.',
      { count: values.count },
    );
  if (by.includes('owner'))
    return plural(
      max,
      'Each person can have only one record with the same {fields}.',
      'Each person can have at most {count} records with the same {fields}.',
      values,
    );
  return plural(
    max,
    'No two records can have the same {fields}.',
    'At most {count} records can have the same {fields}.',
    values,
  );
}

function describeOpening({ schema, settings }: ModuleStatus, name: string): string {
  const setting = quote(sayLabel(schema.settings?.[name]?.label ?? name));
  return settings[name]
    ? t('Records can be added or changed only while the setting {setting} is on, as it is now.', {
        setting,
      })
    : t('No record can be added or changed until the setting {setting} is switched on.', {
        setting,
      });
}

/** A sentence for each rule that a collection has beyond its rights. */
export function listRules(module: ModuleStatus, collection: Collection): string[] {
  const { fields, unique, limit, openWhen } = collection;
  return [
    ...fields.flatMap(describeNarrowing),
    ...describeHiding(collection),
    ...describeLapses(collection),
    ...(unique ? [describeLimit(collection, unique, 1)] : []),
    ...(limit ? [describeLimit(collection, limit.by, limit.max)] : []),
    ...(isUndated(collection) ? [t('Nobody is told at what time of day a record was added.')] : []),
    ...(outlivesOwner(collection)
      ? [t('A record stays, without a name, when the account that added it is deleted.')]
      : []),
    ...(openWhen ? [describeOpening(module, openWhen)] : []),
  ];
}
