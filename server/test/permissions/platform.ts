import { archiveOf, entriesOf, GZIP, previewTokenOf, publish, statusOf } from '../sample-modules';
import { publishData } from '../sample-records';
import { EVERYBODY, type Rule, type Rules } from './rule';

/** A call about a fresh module, with releases 1 and 2 and a canary 3. */
const aboutModule = (action: string, bodyFor?: (name: string) => object, headers?): Rule => ({
  allowed: ['admin'],
  async prepare({ admin, owner }) {
    const name = `m${owner.id}`;
    for (const version of ['1', '2']) await publish(admin, { name, version });
    await publish(admin, { name, version: '3' }, 'as=canary&percent=5');
    return { path: `/platform/modules/${name}/${action}`, body: bodyFor?.(name), headers };
  },
});

const SETTINGS = { settings: { open: { type: 'boolean', label: 'Open' } } } as const;
const notesReadBy = (who: 'admin' | 'anyone') =>
  ({ collections: { notes: { fields: {}, read: [who], create: ['admin'] } } }) as const;

/** What a module's own publishing token may call too. */
export const TEAM_RULES: Rules = {
  'POST /platform/modules/:name/versions': aboutModule(
    'versions',
    (name) => archiveOf(entriesOf({ name, version: '4' })),
    GZIP,
  ),
  'POST /platform/modules/:name/release': aboutModule('release', () => ({ version: '1' })),
  'POST /platform/modules/:name/rollback': aboutModule('rollback'),
  'POST /platform/modules/:name/canary': aboutModule('canary', () => ({
    version: '1',
    percent: 9,
  })),
  'GET /platform/modules/:name/crashes': aboutModule('crashes'),
  'DELETE /platform/modules/:name/canary': aboutModule('canary'),
  'POST /platform/modules/:name/preview': aboutModule('preview', () => ({ version: '1' })),
};

export const PLATFORM_RULES: Rules = {
  'GET /health': { allowed: EVERYBODY },
  'GET /metrics': { allowed: ['admin'] },
  'GET /openapi.json': { allowed: EVERYBODY },
  'GET /platform/registry': { allowed: EVERYBODY },
  'GET /platform/modules': { allowed: ['admin'] },
  ...TEAM_RULES,
  'PUT /platform/modules/:name/enabled': aboutModule('enabled', () => ({ enabled: false })),
  'GET /data/:module': {
    allowed: EVERYBODY,
    prepare: async ({ admin }) => ({ path: (await publishData(admin, SETTINGS)).path() }),
  },
  'PUT /platform/modules/:name/settings': {
    allowed: ['admin'],
    async prepare({ admin }) {
      const { name } = await publishData(admin, SETTINGS);
      return { path: `/platform/modules/${name}/settings`, body: { values: { open: true } } };
    },
  },
  'POST /platform/modules/:name/schema/approve': {
    allowed: ['admin'],
    async prepare({ admin }) {
      const { name, add } = await publishData(admin, notesReadBy('admin'));
      await add(admin, 'notes', {});
      await publishData(admin, notesReadBy('anyone'), { name, version: '2' });
      const seen = (await statusOf(admin, name)).awaited.id;
      return { path: `/platform/modules/${name}/schema/approve`, body: { seen } };
    },
  },
  'DELETE /platform/modules/:name': {
    allowed: ['admin'],
    async prepare({ admin }) {
      const { name, add } = await publishData(admin, notesReadBy('admin'));
      await add(admin, 'notes', {});
      return { path: `/platform/modules/${name}?data=delete` };
    },
  },
  'POST /platform/preview': {
    allowed: EVERYBODY,
    prepare: async ({ admin, owner }) => ({
      body: { token: previewTokenOf(await publish(admin, { name: `m${owner.id}` }, 'as=preview')) },
    }),
  },
  'DELETE /platform/preview': { allowed: EVERYBODY },
  'POST /platform/reports': {
    allowed: EVERYBODY,
    prepare: () => ({ body: { module: 'quiz', version: '1', outcome: 'failed' } }),
  },
  'GET /platform/tokens': { allowed: ['admin'] },
  'POST /platform/tokens': { allowed: ['admin'], prepare: () => ({ body: { module: 'quiz' } }) },
  'DELETE /platform/tokens/:id': {
    allowed: ['admin'],
    async prepare({ admin }) {
      const { body } = await admin.post('/platform/tokens', { module: 'quiz' });
      return { path: `/platform/tokens/${body.data.id}` };
    },
  },
};
