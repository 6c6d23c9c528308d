// The little that can change about a stored version.
import type { Transaction } from '../../core/database/open-database';
import { isVersion, type VersionKey } from './module-versions';

/** False when it had that mark already. */
export async function markVersion(
  trx: Transaction,
  key: VersionKey,
  mark: 'failing' | 'rolledBack',
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('moduleVersions')
    .set(mark, 1)
    .where(isVersion(key))
    .where(mark, '=', 0)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function isMarked(trx: Transaction, key: VersionKey): Promise<boolean> {
  const { failing, rolledBack } = await trx
    .selectFrom('moduleVersions')
    .select(['failing', 'rolledBack'])
    .where(isVersion(key))
    .executeTakeFirstOrThrow();
  return failing === 1 || rolledBack === 1;
}

/** False when it had none. */
export async function clearMarks(trx: Transaction, key: VersionKey): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('moduleVersions')
    .set({ failing: 0, rolledBack: 0 })
    .where(isVersion(key))
    .where((eb) => eb.or({ failing: 1, rolledBack: 1 }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function countLoads(
  trx: Transaction,
  { loads, failures, ...key }: VersionKey & { loads: number; failures: number },
): Promise<void> {
  await trx
    .updateTable('moduleVersions')
    .set((eb) => ({
      // A failure takes its visit's load back, and that load's report may have been lost.
      loads: eb
        .case()
        .when('loads', '<', -loads)
        .then(0)
        .else(eb('loads', '+', loads))
        .end(),
      failures: eb('failures', '+', failures),
    }))
    .where(isVersion(key))
    .execute();
}
