import { addEvent } from '../sample-events';
import { addFileRecord } from '../sample-record-files';
import { publishData } from '../sample-records';
import type { Account } from '../test-site';
import { EVERYBODY, SIGNED_IN, type Rule, type Rules } from './rule';

/** A note of `owner`'s. What each rule of a declaration means is left to records' model test. */
async function noteOf({ admin, owner }: { admin: Account; owner: Account }) {
  const { path, add } = await publishData(admin, {
    collections: {
      notes: {
        fields: { text: { type: 'text' }, pinned: { type: 'boolean', optional: true } },
        read: ['member', 'admin'],
        create: SIGNED_IN,
        update: ['admin'],
        remove: ['admin'],
        counts: { by: ['pinned'], read: ['admin'] },
      },
    },
  });
  const { id } = await add(owner, 'notes', { text: 'Sample note' });
  return { list: path('notes'), one: path('notes', id) };
}

const ofEvent = (suffix: string): Rule => ({
  allowed: ['admin'],
  async prepare({ admin }) {
    const { path } = await publishData(admin);
    return { path: `${path('questions', suffix)}?event=${(await addEvent(admin)).id}` };
  },
});

const body = { text: 'Another sample note' };

export const RECORD_RULES: Rules = {
  'GET /data/:module/:collection/export.csv': ofEvent('export.csv'),
  'GET /data/:module/:collection/export.xlsx': ofEvent('export.xlsx'),
  'GET /record-files/:id': {
    // The address is the permission.
    allowed: EVERYBODY,
    prepare: async ({ admin }) => ({ path: (await addFileRecord(admin)).url.slice('/api'.length) }),
  },
  'GET /user/:id/record-files': {
    allowed: [],
    owners: SIGNED_IN,
    prepare: ({ owner }) => ({ path: `/user/${owner.id}/record-files` }),
  },
  'GET /events/:id/record-count': {
    allowed: ['admin'],
    prepare: async ({ admin }) => ({ path: `/events/${(await addEvent(admin)).id}/record-count` }),
  },
  'GET /data/:module/:collection': {
    allowed: ['member', 'admin'],
    prepare: async (scene) => ({ path: (await noteOf(scene)).list }),
  },
  'GET /data/:module/:collection/counts': {
    allowed: ['admin'],
    prepare: async (scene) => ({ path: `${(await noteOf(scene)).list}/counts` }),
  },
  'GET /data/:module/:collection/may': {
    allowed: EVERYBODY,
    prepare: async (scene) => ({ path: `${(await noteOf(scene)).list}/may` }),
  },
  'GET /data/:module/:collection/:id': {
    allowed: ['member', 'admin'],
    prepare: async (scene) => ({ path: (await noteOf(scene)).one }),
  },
  'POST /data/:module/:collection': {
    allowed: SIGNED_IN,
    prepare: async (scene) => ({ path: (await noteOf(scene)).list, body }),
  },
  'PATCH /data/:module/:collection/:id': {
    allowed: ['admin'],
    prepare: async (scene) => ({ path: (await noteOf(scene)).one, body }),
  },
  'DELETE /data/:module/:collection/:id': {
    allowed: ['admin'],
    prepare: async (scene) => ({ path: (await noteOf(scene)).one }),
  },
};
