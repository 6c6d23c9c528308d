import { isOrganiser } from '@foyer-club/shared/internal/rules';
import type { Actor } from '../../core/http/callers';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { collectionAt, lockModule, seesWhileOff, type RecordPath } from './collection';
import { isAmong } from './conditions';
import { presentRecord } from './present-records';
import { getRecordTo } from './read-record';
import type { RecordReply } from './record-schemas';
import { removeRecords } from './remove-records';
import { admits } from './rules';
import { checkOpen } from './write-rules';

/** Removes a record and those that name it, and gives it as it was. */
export function deleteRecord(
  site: Site,
  person: Actor,
  { id, ...path }: RecordPath,
): Promise<RecordReply> {
  return site.db.write(async (trx) => {
    const module = await lockModule(trx, site, path.module);
    const collection = collectionAt(module, path, seesWhileOff(person));
    const { row, standing } = await getRecordTo('remove', trx, site, { collection, id, person });
    // Or a voter could change a result after the close.
    const moderators = collection.remove?.filter(isOrganiser);
    if (admits(moderators, standing, row) !== true) checkOpen(collection);
    const data = await presentRecord(trx, site, collection, standing, row);
    await removeRecords(trx, site, collection.module, isAmong('id', [id]));

    // A moderator's own anonymous record is logged like any other, or the gap would name its owner.
    const isModeration = collection.anonymous
      ? admits(collection.remove, standing, { ...row, ownerId: null }) === true
      : row.ownerId !== person.id;
    if (isModeration) {
      const subject = { id, name: `${path.module}: ${path.collection}` };
      await record(trx, site, 'record.deleted', { by: person, subject });
    }
    return { data };
  });
}
