import type { PlainValue } from '@foyer-club/shared/internal/rules';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { Consequences, PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { fileIn, isFileType } from '../record-files/attachment';
import { collectionsOf, readDataModules } from '../records/collection';
import { removeRecordsOf } from '../records/remove-records';
import { mayReadOwner } from '../records/rules';
import { standingOf } from '../records/standing';
import { findOwnRecords, type OwnRecord } from './own-records';

const ANY_ADMIN = standingOf({ id: '', role: 'admin' }, []);

function describeFields({ collection, values }: OwnRecord): Record<string, PlainValue | object> {
  return Object.fromEntries(
    [...values].map(([field, value]): [string, PlainValue | object] => {
      if (!isFileType(collection.fields.get(field)?.type)) return [field, value];
      const { name, size } = fileIn(value);
      return [field, { name, bytes: size }];
    }),
  );
}

/** Counts only where an admin is told whose a record is, or this would tell them. */
async function countByModule(db: Reader, ownerId: string): Promise<Consequences['records']> {
  const counts = [];
  for (const module of await readDataModules(db)) {
    const named = [...collectionsOf(module).values()]
      .filter((collection) => mayReadOwner(collection, ANY_ADMIN, { ownerId }) === true)
      .map(({ name }) => name);
    if (named.length === 0) continue;
    const { count } = await db
      .selectFrom('moduleRecords')
      .select(COUNT.as('count'))
      .where((eb) => eb.and({ module: module.name, ownerId }))
      .where('collection', 'in', named)
      .executeTakeFirstOrThrow();
    if (count > 0) counts.push({ module: module.name, count });
  }
  return counts.length > 0 ? counts : undefined;
}

export const recordData: PersonalData = {
  tables: ['moduleRecords', 'moduleFiles'],

  async collect(db, person) {
    const records = await findOwnRecords(db, person);
    const events = await db
      .selectFrom('events')
      .select(['id', 'title'])
      .where('id', 'in', ['', ...new Set(records.flatMap(({ row }) => row.eventId ?? []))])
      .execute();
    const titles = new Map<string | null, string>(events.map(({ id, title }) => [id, title]));
    return {
      moduleRecords: records.map((record) => {
        const { id, module, collection, eventId, createdAt } = record.row;
        const [event, fields] = [titles.get(eventId), describeFields(record)];
        return { id, module, collection, event, createdAt: toIso(createdAt), fields };
      }),
    };
  },

  foresee: async ({ db }, { before, after }) =>
    after ? {} : { records: await countByModule(db.read, before.id) },

  async release(trx, site, { id }) {
    await removeRecordsOf(trx, site, 'ownerId', id);
  },
};
