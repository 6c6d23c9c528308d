import { inBatches } from '../database/in-batches';
import type { Transaction } from '../database/open-database';
import { DAY } from '../durations';
import type { Site } from '../site';
import type { UsedKeyRow } from './tables';

/** The key that a request carries, as it would be stored. */
export type Key = Pick<UsedKeyRow, 'id' | 'userId' | 'bodyHash'>;

const expiry = (site: Site): number => site.now() - DAY;

/** PostgreSQL refuses a statement that would change one row twice. */
const oneOfEach = <Row extends Key>(rows: Row[]): Row[] => [
  ...new Map(rows.map((row) => [row.id, row])).values(),
];

export const findUse = inBatches(async (site, ids: string[]) => {
  const rows = await site.db.read
    .selectFrom('usedKeys')
    .selectAll()
    .where('id', 'in', ids)
    .where('usedAt', '>', expiry(site))
    .execute();
  return ids.map((id) => rows.find((row) => row.id === id));
});

/** The ids of those that are used. For a batch whose lock keeps others from claiming them. */
export async function findClaimed(trx: Transaction, site: Site, keys: Key[]): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const ids = keys.map(({ id }) => id);
  const rows = await trx
    .selectFrom('usedKeys')
    .select('id')
    .where('id', 'in', ids)
    .where('usedAt', '>', expiry(site))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** Marks keys as used, in the transaction of their change. Says how many were still free. */
export async function claimKeys(trx: Transaction, site: Site, keys: Key[]): Promise<number> {
  if (keys.length === 0) return 0;
  const unanswered = { status: null, answer: null, usedAt: site.now() };
  const claimed = await trx
    .insertInto('usedKeys')
    .values(oneOfEach(keys).map((key) => ({ ...key, ...unanswered })))
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((eb) => ({ ...unanswered, bodyHash: eb.ref('excluded.bodyHash') }))
        .where('usedKeys.usedAt', '<=', expiry(site)),
    )
    .returning('id')
    .execute();
  return claimed.length;
}

export async function releaseKey(site: Site, { id }: Key): Promise<void> {
  await site.db.write((trx) => trx.deleteFrom('usedKeys').where('id', '=', id).execute());
}

export const storeAnswer = inBatches(async (site, uses: UsedKeyRow[]) => {
  await site.db.write((trx) =>
    trx
      .insertInto('usedKeys')
      .values(oneOfEach(uses))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => ({
            bodyHash: eb.ref('excluded.bodyHash'),
            status: eb.ref('excluded.status'),
            answer: eb.ref('excluded.answer'),
            usedAt: eb.ref('excluded.usedAt'),
          }))
          .where((eb) =>
            eb.or([eb('usedKeys.answer', 'is', null), eb('usedKeys.usedAt', '<=', expiry(site))]),
          ),
      )
      .execute(),
  );
  return uses.map(() => undefined);
});

export async function pruneKeys(site: Site): Promise<void> {
  await site.db.write((trx) =>
    trx.deleteFrom('usedKeys').where('usedAt', '<=', expiry(site)).execute(),
  );
}
