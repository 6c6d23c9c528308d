import type { Transaction } from '../../core/database/open-database';
import type { VersionKey } from '../versions/module-versions';

export async function forgetFailures(
  trx: Transaction,
  { name, version }: VersionKey,
): Promise<void> {
  await trx
    .deleteFrom('moduleFailures')
    .where((eb) => eb.and({ name, version }))
    .execute();
}
