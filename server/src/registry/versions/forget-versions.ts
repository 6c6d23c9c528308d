import type { Transaction } from '../../core/database/open-database';
import { toStoredVersion, type StoredVersion } from './module-versions';

/** Deletes the rows of a module's versions. Their files are the caller's to remove, after the commit. */
export async function forgetVersions(trx: Transaction, name: string): Promise<StoredVersion[]> {
  const rows = await trx
    .deleteFrom('moduleVersions')
    .where('name', '=', name)
    .returning(['manifest', 'uploadId'])
    .execute();
  return rows.map(toStoredVersion);
}
