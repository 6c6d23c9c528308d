import type { Collections, DataDeclaration } from '@foyer-club/shared/internal/rules';
import { newId } from '../src/core/database/new-id';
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
