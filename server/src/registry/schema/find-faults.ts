// What a declaration of the right shape can still ask for that cannot work.
import {
  isOrganiser,
  type CollectionDeclaration,
  type Collections,
  type DataDeclaration,
  type FieldDeclaration,
  type SettingDeclaration,
  type Who,
} from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { say, type Reason } from '../../core/refusals/wording';
import { readValue } from '../records/values';
import { suggest } from '../versions/word-issues';
import { reason } from './refusals';
import { readSetting } from './setting-values';
import { gained } from './who-lists';

type Faults = Iterable<[place: string, detail: string]>;

const MOST = { collections: 20, fields: 50, settings: 50 };
/** Parts of a record, or of a call's address, query or form. */
const RESERVED = {
  collections: ['counts', 'may', 'export'],
  fields: [
    'id',
    'createdAt',
    'updatedAt',
    'ifUnchanged',
    'owner',
    'mine',
    'page',
    'size',
    'sort',
    'count',
    'fields',
  ],
  settings: [],
};
const OF_EVENT: readonly Who[] = ['holder', 'attendee', 'host'];

function* within(place: string, faults: Faults): Faults {
  for (const [inner, detail] of faults) yield [inner ? `${place}.${inner}` : place, detail];
}

function* checkEach<Entry>(
  kind: keyof typeof MOST,
  entries: Readonly<Record<string, Entry>> = {},
  check: (entry: Entry, name: string) => Faults,
): Faults {
  const most = MOST[kind];
  if (Object.keys(entries).length > most) {
    yield [kind, t('There can be at most {most}.', { most })];
    return;
  }
  const reserved: string[] = [...RESERVED[kind], 'prototype', 'toJSON'];
  for (const [name, entry] of Object.entries(entries)) {
    const place = `${kind}.${name}`;
    if (reserved.includes(name) || name in Object.prototype) {
      yield [place, t('The name “{name}” is reserved.', { name })];
    } else if (!/^[a-z][\w-]{0,39}$/i.test(name)) {
      yield [
        place,
        t('A name is up to 40 letters, digits, dashes and underscores, and starts with a letter.'),
      ];
    } else yield* within(place, check(entry, name));
  }
}

const lookUp = <Entry>(
  entries: Readonly<Record<string, Entry>>,
  name: string,
): Entry | undefined => (Object.hasOwn(entries, name) ? entries[name] : undefined);

const notDeclared = (name: string, known: string[]): string =>
  `${t('“{name}” is not declared.', { name })} ${suggest(name, known)}`.trim();

function* checkRepeats(place: string, names: readonly string[]): Faults {
  const name = names.find((other, index) => names.indexOf(other) < index);
  if (name !== undefined) yield [place, t('“{name}” is there twice.', { name })];
}

function* checkRange(type: FieldDeclaration | SettingDeclaration): Faults {
  if (type.type === 'choice') yield* checkRepeats('of', type.of);
  if (type.type !== 'number') return;
  const { min = -Infinity, max = Infinity, whole } = type;
  if ((whole ? Math.ceil(min) : min) > max) yield ['min', t('No value lies between min and max.')];
}

function* checkSetting(setting: SettingDeclaration): Faults {
  yield* checkRange(setting);
  const value = 'default' in setting && readSetting(setting, setting.default);
  if (typeof value === 'object') yield ['default', say(value)];
}

/** Whether the links of the collection `from` lead, in any number of steps, to `to`. */
function leadsTo(collections: Collections, from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const name of reached) {
    for (const field of Object.values(lookUp(collections, name)?.fields ?? {})) {
      if (field.type === 'record') reached.add(field.of);
    }
  }
  return reached.has(to);
}

function* checkField(field: FieldDeclaration, name: string, collections: Collections): Faults {
  yield* checkRange(field);
  if (field.type === 'record' && !lookUp(collections, field.of)) {
    yield ['of', notDeclared(field.of, Object.keys(collections))];
  } else if (field.type === 'record' && leadsTo(collections, field.of, name)) {
    yield ['of', t('Links cannot lead back to {name}.', { name })];
  }
  // Whoever creates a record is its owner.
  if (field.optional || !field.write || field.write.includes('owner')) return;
  const who = gained(field.write, collections[name]?.create).join(', ');
  if (who) {
    yield [
      'write',
      t(
        'The field is required, but {who} may create a record and not write it. Make it optional.',
        { who },
      ),
    ];
  }
}

function* checkWho(collection: CollectionDeclaration, hasEvent: boolean): Faults {
  const { fields, read, readOwner, counts, create, update, remove } = collection;
  const ofFields = (key: 'read' | 'write'): Record<string, readonly Who[] | undefined> =>
    Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [`fields.${name}.${key}`, field[key]]),
    );
  const reads = { read, readOwner, 'counts.read': counts?.read, ...ofFields('read') };
  const writes = { create, update, remove, ...ofFields('write') };

  for (const [place, list = []] of Object.entries({ ...reads, ...writes })) {
    const who = list.find((other) => OF_EVENT.includes(other));
    if (who && !hasEvent) yield [place, t('“{who}” needs a field of the type event.', { who })];
    if (place in writes && list.includes('anyone')) {
      yield [
        place,
        t('“anyone” can only read. To admit all who are signed in, name the four roles.'),
      ];
    }
  }
  if (create?.includes('owner')) yield ['create', t('A record has no owner before it is created.')];
  if (counts?.read.includes('owner')) yield ['counts.read', t('Totals have no owner.')];
  if (collection.anonymous && readOwner?.length) {
    yield ['readOwner', t('An anonymous collection never names an owner.')];
  }
  if (collection.outlivesOwner && create && !create.every(isOrganiser)) {
    yield ['outlivesOwner', t('Only what admins and hosts alone create can outlive its owner.')];
  }
}

function* checkGroup(
  place: string,
  by: readonly string[] = [],
  { fields }: CollectionDeclaration,
): Faults {
  yield* checkRepeats(place, by);
  for (const name of by) {
    const type = lookUp(fields, name)?.type;
    if (name === 'owner') {
      if (place === 'counts.by') yield [place, t('Totals by owner would name the owners.')];
    } else if (!type) yield [place, notDeclared(name, [...Object.keys(fields), 'owner'])];
    else if (type === 'picture' || type === 'file') yield [place, wrongType(name, type)];
  }
}

const wrongType = (name: string, type: string): string =>
  t('“{name}” is of the type {type}, which cannot be used here.', { name, type });

function* checkReadWhen({ fields, readWhen = {} }: CollectionDeclaration): Faults {
  for (const [name, value] of Object.entries(readWhen)) {
    const field = lookUp(fields, name);
    if (!field) yield ['readWhen', notDeclared(name, Object.keys(fields))];
    else if (['event', 'record', 'picture', 'file'].includes(field.type)) {
      yield ['readWhen', wrongType(name, field.type)];
    } else {
      const read = readValue(field, value);
      if (typeof read === 'object') yield [`readWhen.${name}`, say(read)];
    }
  }
}

function* checkCollection(
  collection: CollectionDeclaration,
  name: string,
  { collections = {}, settings = {}, perEvent }: DataDeclaration,
): Faults {
  const { fields, unique, limit, counts, openWhen } = collection;
  yield* checkEach('fields', fields, (field) => checkField(field, name, collections));

  const [event, second] = Object.entries(fields).filter(([, { type }]) => type === 'event');
  if (second)
    yield [`fields.${second[0]}`, t('A collection can have only one field of the type event.')];
  if (perEvent && (!event || event[1].optional)) {
    yield ['fields', t('With perEvent, each collection needs a required field of the type event.')];
  }

  yield* checkWho(collection, event !== undefined);
  yield* checkGroup('unique', unique, collection);
  yield* checkGroup('limit.by', limit?.by, collection);
  yield* checkGroup('counts.by', counts?.by, collection);
  yield* checkReadWhen(collection);

  if (openWhen === undefined) return;
  const type = lookUp(settings, openWhen)?.type;
  if (!type) yield ['openWhen', notDeclared(openWhen, Object.keys(settings))];
  else if (type !== 'boolean') yield ['openWhen', wrongType(openWhen, type)];
}

export function findFaults(data: DataDeclaration): Reason[] {
  return [
    ...checkEach('settings', data.settings, checkSetting),
    ...checkEach('collections', data.collections, (collection, name) =>
      checkCollection(collection, name, data),
    ),
  ].map(([place, detail]) => reason('declaration_wrong', { place, detail }));
}
