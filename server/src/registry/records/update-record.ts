import type { Reader, Transaction } from '../../core/database/open-database';
import { countUse } from '../../core/http/rate-limit';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { replaceFiles } from '../record-files/replace-files';
import { withStoredUploads } from '../record-files/store-uploads';
import { checkUnchanged, lapsedApprovals } from './approval';
import { collectionAt, lockModule, type Collection, type RecordPath } from './collection';
import { all } from './conditions';
import { deriveColumns } from './derive-columns';
import { presentRecord } from './present-records';
import { getRecordTo } from './read-record';
import type { RecordReply } from './record-schemas';
import { reason, refuseFaults } from './refusals';
import { mayRead, mayReadField, owns } from './rules';
import type { Standing } from './standing';
import { replaceRecord } from './store-records';
import type { RecordRow } from './tables';
import { readChanges, storeValues, valuesOf, withChanges, type Changes } from './values';
import { checkOpen, checkWritable, dailyLimitOf, findPlaces } from './write-rules';

/**
 * An `event` or `record` field never changes. Those who know its value may send it again, as a form
 * does. Anybody else would learn whether they had guessed it.
 */
function checkFixed(
  collection: Collection,
  standing: Standing,
  row: RecordRow,
  changes: Changes,
): void {
  const before = valuesOf(row);
  const knows = (name: string): boolean =>
    owns(standing, row) === true ||
    all(mayRead(collection, standing, row), mayReadField(collection, name, standing, row)) === true;
  const moved = [...changes].filter(([name, value]) => {
    const type = collection.fields.get(name)?.type;
    if (type !== 'event' && type !== 'record') return false;
    return !knows(name) || value !== (before.get(name) ?? null);
  });
  refuseFaults(moved.map(([name]) => [name, reason('field_fixed')] as const));
}

interface Update {
  collection: Collection;
  id: string;
  person: Person;
  sent: Record<string, unknown>;
  /** The record as the writer read it. */
  ifUnchanged: unknown;
}

async function checkUpdate(
  db: Reader,
  site: Site,
  { sent, ifUnchanged, ...target }: Update,
): Promise<{ row: RecordRow; standing: Standing; changes: Changes }> {
  const { collection } = target;
  const { row, standing } = await getRecordTo('update', db, site, target);
  checkOpen(collection);
  const changes = readChanges(collection, sent, { isNew: false });
  checkWritable(collection, changes.keys(), standing, row);
  checkFixed(collection, standing, row, changes);
  if (ifUnchanged !== undefined) {
    const now = await presentRecord(db, site, collection, standing, row);
    checkUnchanged(collection, ifUnchanged, now, changes);
  }
  return { row, standing, changes };
}

async function applyUpdate(trx: Transaction, site: Site, update: Update): Promise<RecordReply> {
  const { collection, person, sent } = update;
  const { row, standing, changes } = await checkUpdate(trx, site, update);
  const lapsed = changes.size > 0 ? lapsedApprovals(collection, standing, row) : [];
  const values = withChanges(valuesOf(row), new Map([...changes, ...lapsed]));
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
  await replaceFiles(trx, site, { collection, row, person }, sent);
  await replaceRecord(trx, site, collection, { before: row, after: changed });
  return {
    data: await presentRecord(trx, site, collection, standing, changed, [...changes.keys()]),
  };
}

/** Changes only the fields that were sent, so two people who change different ones both succeed. */
export function updateRecord(
  site: Site,
  person: Person,
  { id, ...path }: RecordPath,
  { ifUnchanged, ...body }: Record<string, unknown>,
): Promise<RecordReply> {
  const update = { id, person, ifUnchanged };
  return withStoredUploads(site, path, body, {
    check: (collection, sent) => checkUpdate(site.db.read, site, { ...update, collection, sent }),
    write: (sent) =>
      site.db.write(async (trx) => {
        const collection = collectionAt(await lockModule(trx, site, path.module), path);
        return applyUpdate(trx, site, { ...update, collection, sent });
      }),
  });
}
