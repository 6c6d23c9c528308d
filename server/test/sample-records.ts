import type { Collections, DataDeclaration, PlainValue } from '@foyer-club/shared/internal/rules';
import { newId } from '../src/core/database/new-id';
import type { Site } from '../src/core/site';
import { findCollection, type CollectionPath } from '../src/registry/records/collection';
import { deriveColumns } from '../src/registry/records/derive-columns';
import { insertRecords } from '../src/registry/records/store-records';
import { idIn, storeValues } from '../src/registry/records/values';
import { publish } from './sample-modules';
import type { Account, Caller, TestSite } from './test-site';

/** Holders ask and vote, and hosts moderate. */
export const SAMPLE_COLLECTIONS = {
  questions: {
    fields: {
      event: { type: 'event' },
      text: { type: 'text', max: 300 },
      answered: { type: 'boolean', optional: true, write: ['host', 'admin'] },
    },
    read: ['holder', 'host', 'admin'],
    create: ['holder'],
    update: ['owner', 'host', 'admin'],
    remove: ['owner', 'host', 'admin'],
  },
  votes: {
    fields: { event: { type: 'event' }, question: { type: 'record', of: 'questions' } },
    read: ['owner'],
    create: ['holder'],
    remove: ['owner'],
    unique: ['owner', 'question'],
    counts: { by: ['question'], read: ['holder', 'host', 'admin'] },
  },
} as const satisfies Collections;

/** Publishes a module with this declaration, under a new name unless given one. */
export async function publishData(
  admin: Account,
  declaration: DataDeclaration = { collections: SAMPLE_COLLECTIONS },
  { name = `m${newId()}`, version = '1' } = {},
) {
  const { status, body } = await publish(admin, { name, version, manifest: declaration });
  if (status >= 300) throw new Error(`The sample module was refused: ${body.message}`);
  /** `path('votes')`, `path('votes/counts?event=…')`, `path('votes', id)`. */
  const path = (...parts: string[]) => ['/data', name, ...parts].join('/');
  return {
    name,
    path,
    /** Creates a record, which must succeed. */
    async add(caller: Caller, collection: string, fields: object) {
      const reply = await caller.post(path(collection), fields);
      if (reply.status !== 201) throw new Error(`The record was refused: ${reply.body.message}`);
      return reply.body.data;
    },
    patch: (caller: Caller, collection: string, id: string, fields: object) =>
      caller.send('PATCH', path(collection, id), fields),
  };
}

/** Switches a `perEvent` module on for an event. Nothing is journalled. */
export const switchOnFor = ({ site }: TestSite, module: string, event: { id: string }) =>
  site.db.write((trx) =>
    trx.insertInto('eventModules').values({ eventId: event.id, module }).execute(),
  );

export interface SampleRecord {
  id: string;
  ownerId: string;
  fields: Record<string, PlainValue>;
  createdAt: number;
}

/** Stores many records at once, with no check of any rule. */
export async function fillCollection(site: Site, path: CollectionPath, records: SampleRecord[]) {
  const collection = await findCollection(site, path);
  const rows = records.map(({ fields, ...record }) => {
    const values = new Map(Object.entries(fields));
    return {
      ...{ ...path, ...record, updatedAt: record.createdAt },
      ...{ eventId: idIn(values, collection.eventField), fields: storeValues(values) },
      ...deriveColumns(collection, record.ownerId, values),
    };
  });
  await site.db.write((trx) =>
    insertRecords(
      trx,
      site,
      rows.map((row) => ({ collection, row })),
    ),
  );
}
