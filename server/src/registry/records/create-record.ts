import { sql } from 'kysely';
import { accountGone } from '../../accounts/users/find-user';
import { inBatches } from '../../core/database/in-batches';
import type { Transaction } from '../../core/database/open-database';
import { countTogether } from '../../core/http/rate-limit';
import { claimKeys, findClaimed, type Key } from '../../core/idempotency/used-keys';
import type { Person } from '../../core/policies/ties';
import { Refusal } from '../../core/refusal';
import { refuse as refuseCaller } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import { attachmentsIn } from '../record-files/attachment';
import { FileSpace } from '../record-files/file-space';
import { attachFiles } from '../record-files/kept-files';
import { withStoredUploads } from '../record-files/store-uploads';
import { collectionAt, lockModule, type Collection, type CollectionPath } from './collection';
import { deriveColumns } from './derive-columns';
import { findSurroundings, placeRecord } from './place-record';
import { presentRecord } from './present-records';
import type { RecordReply } from './record-schemas';
import { refuse } from './refusals';
import { checkCouldAdmit } from './rules';
import { stampOf } from './stamp';
import type { Standing } from './standing';
import { insertRecords } from './store-records';
import type { RecordRow } from './tables';
import { readChanges, storeValues, withChanges, type Values } from './values';
import { checkOpen, dailyLimitOf, findPlaces } from './write-rules';

export const MOST_RECORDS = 200_000;

interface Creation {
  person: Person;
  collection: string;
  sent: Record<string, unknown>;
  key: Key | undefined;
}

interface Draft extends Omit<Creation, 'collection'> {
  /** Its place in the batch. */
  at: number;
  collection: Collection;
  values: Values;
}

type Placed = Draft & { standing: Standing; row: RecordRow };

async function countStored(trx: Transaction, module: string): Promise<number> {
  const { count } = await trx
    .selectFrom('moduleTallies')
    .select(sql<number>`coalesce(sum(count), 0)`.as('count'))
    .where('module', '=', module)
    .executeTakeFirstOrThrow();
  return count;
}

async function findAccounts(trx: Transaction, drafts: Draft[]): Promise<Set<string>> {
  const ids = drafts.map(({ person }) => person.id);
  const users = await trx.selectFrom('users').select('id').where('id', 'in', ids).execute();
  return new Set(users.map(({ id }) => id));
}

const keysOf = (drafts: Draft[]): Key[] => drafts.flatMap(({ key }) => key ?? []);

function readNew(collection: Collection, person: Person, sent: Creation['sent']): Values {
  checkCouldAdmit(collection.create, person);
  checkOpen(collection);
  return withChanges(new Map(), readChanges(collection, sent, { isNew: true }));
}

/** Each step asks the database once for the whole batch, and drops those that it refuses. */
async function createAll(
  trx: Transaction,
  site: Site,
  name: string,
  creations: Creation[],
): Promise<(Placed | Refusal)[]> {
  const outcomes: (Placed | Refusal)[] = [];
  function sift<In extends { at: number }, Out>(items: In[], step: (item: In) => Out): Out[] {
    return items.flatMap((item) => {
      try {
        return [step(item)];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes[item.at] = error;
        return [];
      }
    });
  }

  const module = await lockModule(trx, site, name);
  const numbered = creations.map((creation, at) => ({ ...creation, at }));
  const drafts = sift(numbered, (creation): Draft => {
    const collection = collectionAt(module, { module: name, collection: creation.collection });
    return { ...creation, collection, values: readNew(collection, creation.person, creation.sent) };
  });
  if (!module || drafts.length === 0) return outcomes;

  const claimed = await findClaimed(trx, site, keysOf(drafts));
  const accounts = await findAccounts(trx, drafts);
  const surroundings = await findSurroundings(trx, site, module, drafts);
  const now = site.now();
  const placed = sift(drafts, (draft) => {
    const { person, collection, values, key } = draft;
    if (key && claimed.has(key.id)) throw refuseCaller('already_done');
    if (!accounts.has(person.id)) throw accountGone();
    const { eventId, standing } = placeRecord(draft, surroundings);
    const row: RecordRow = {
      ...stampOf(collection, now),
      module: name,
      collection: collection.name,
      ownerId: person.id,
      eventId,
      fields: storeValues(values),
      updatedAt: now,
      ...deriveColumns(collection, person.id, values),
    };
    const limit = dailyLimitOf(person, collection, 'create');
    return { ...draft, standing, row, limit, files: attachmentsIn(draft.sent) };
  });

  const tooMany = await countTogether(
    trx,
    site,
    placed.flatMap(({ limit }) => limit ?? []),
  );
  const takePlace = await findPlaces(
    trx,
    placed.map(({ row }) => row),
  );
  let room = MOST_RECORDS - (await countStored(trx, name));
  const space = await FileSpace.find(trx, name, placed);
  const granted = sift(placed, (draft) => {
    const refusal = draft.limit && tooMany.get(draft.limit);
    if (refusal) throw refusal;
    if (room <= 0) throw refuse('too_many_records', { most: MOST_RECORDS });
    space.check(draft);
    takePlace(draft.collection, draft.row);
    space.take(draft);
    room--;
    return (outcomes[draft.at] = draft);
  });

  await insertRecords(trx, site, granted);
  await attachFiles(trx, granted);
  await claimKeys(trx, site, keysOf(granted));
  return outcomes;
}

// When a whole hall votes, those who come together share the module's lock and one commit.
const createTogether = inBatches((site, creations: Creation[], module) =>
  site.db.write((trx) => createAll(trx, site, module, creations)),
);

export async function createRecord(
  site: Site,
  person: Person,
  path: CollectionPath,
  sent: Record<string, unknown>,
  key?: Key,
): Promise<RecordReply> {
  const { collection, standing, row, values } = await withStoredUploads(site, path, sent, {
    async check(collection, sent) {
      const record = { person, collection, values: readNew(collection, person, sent) };
      placeRecord(record, await findSurroundings(site.db.read, site, collection.module, [record]));
    },
    async write(sent) {
      const creation = { person, collection: path.collection, sent, key };
      const outcome = await createTogether(site, creation, path.module);
      if (outcome instanceof Refusal) throw outcome;
      return outcome;
    },
  });
  return {
    data: await presentRecord(site.db.read, site, collection, standing, row, [...values.keys()]),
  };
}
