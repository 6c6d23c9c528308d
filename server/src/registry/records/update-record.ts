import { countUse } from '../../core/http/rate-limit';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { collectionAt, lockModule, type Collection, type RecordPath } from './collection';
import { deriveColumns } from './derive-columns';
import { presentRecord } from './present-records';
import { getRecordTo } from './read-record';
import type { RecordReply } from './record-schemas';
import { reason, refuseFaults } from './refusals';
import { replaceRecords } from './store-records';
import {
  readChanges,
  storeValues,
  valuesOf,
  withChanges,
  type Changes,
  type Values,
} from './values';
import { checkOpen, checkWritable, dailyLimitOf, findPlaces } from './write-rules';

/** An `event` or `record` field may be sent again, as a form does, but never changes. */
function checkFixed({ fields }: Collection, before: Values, changes: Changes): void {
  const moved = [...changes].filter(([name, value]) => {
    const type = fields.get(name)?.type;
    return (type === 'event' || type === 'record') && value !== (before.get(name) ?? null);
  });
  refuseFaults(moved.map(([name]) => [name, reason('field_fixed')] as const));
}

/** Changes only the fields that were sent, so two people who change different ones both succeed. */
export function updateRecord(
  site: Site,
  person: Person,
  { id, ...path }: RecordPath,
  sent: Record<string, unknown>,
): Promise<RecordReply> {
  return site.db.write(async (trx) => {
    const collection = collectionAt(await lockModule(trx, site, path.module), path);
    const { row, standing } = await getRecordTo('update', trx, site, { collection, id, person });
    checkOpen(collection);
    const changes = readChanges(collection, sent, { isNew: false });
    checkWritable(collection, changes.keys(), standing, row);
    const before = valuesOf(row);
    checkFixed(collection, before, changes);

    const values = withChanges(before, changes);
    const derived = deriveColumns(collection, row.ownerId, values);
    const changed = { ...row, ...derived, fields: storeValues(values), updatedAt: site.now() };
    // It keeps the places that it has.
    const wanted = {
      uniqueKey: derived.uniqueKey === row.uniqueKey ? null : derived.uniqueKey,
      limitKey: derived.limitKey === row.limitKey ? null : derived.limitKey,
    };
    (await findPlaces(trx, [wanted]))(collection, wanted);

    const limit = dailyLimitOf(person, collection, 'update');
    if (limit) await countUse(trx, site, [limit]);
    await replaceRecords(trx, site, [row], [changed]);
    return { data: await presentRecord(trx, collection, standing, changed, [...changes.keys()]) };
  });
}
