import type { Transaction } from '../database/open-database';
import type { SetupMark } from './tables';

export async function markSetup(trx: Transaction, name: SetupMark): Promise<void> {
  await trx
    .insertInto('setupMarks')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
