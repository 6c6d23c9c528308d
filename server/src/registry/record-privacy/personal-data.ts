import type { PlainValue } from '@foyer-club/shared/internal/rules';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { Consequences, PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { fileIn, isFileType } from '../record-files/attachment';
import { forgetUploader } from '../record-files/kept-files';
import { collectionsOf, readDataModules } from '../records/collection';
import { all, some, toSql } from '../records/conditions';
import { isIn } from '../records/field-sql';
import { findEventTitles } from '../records/record-events';
import { removeRecordsOf } from '../records/remove-records';
import { mayRead, mayReadOwner } from '../records/rules';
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

/** Counts only the records that an admin may read and is told the owner of, or this would tell them. */
async function countByModule(db: Reader, ownerId: string): Promise<Consequences['records']> {
  const counts = [];
  for (const module of await readDataModules(db)) {
    const isNamed = some(
      ...[...collectionsOf(module).values()].map((collection) =>
        all(
          !collection.outlivesOwner,
          isIn(collection),
          mayRead(collection, ANY_ADMIN, { ownerId }),
          mayReadOwner(collection, ANY_ADMIN, { ownerId }),
        ),
      ),
    );
    if (isNamed === false) continue;
    const { count } = await db
      .selectFrom('moduleRecords')
      .select(COUNT.as('count'))
      .where('ownerId', '=', ownerId)
      .where(toSql(isNamed))
      .executeTakeFirstOrThrow();
    if (count > 0) counts.push({ module: module.name, count });
  }
  return counts.length > 0 ? counts : undefined;
}

export const recordData: PersonalData = {
  tables: ['moduleRecords', 'moduleValues', 'moduleFiles'],

  async collect(db, person) {
    const records = await findOwnRecords(db, person);
    const titles = await findEventTitles(
      db,
      records.map(({ row }) => row),
    );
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
    await removeRecordsOf(trx, site, id);
    await forgetUploader(trx, id);
  },
};
