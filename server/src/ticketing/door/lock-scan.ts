import { lockName } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockUser, accountGone } from '../../accounts/users/find-user';

/** Comes before logging a scan or its undo, and before locking the event. */
export async function lockScan(
  trx: Transaction,
  site: Site,
  scannerId: string,
  scanId: string,
): Promise<void> {
  // Door lists name the scanner, so a rename or deletion has to see this scan, or come before it.
  if (!(await lockUser(trx, site, scannerId))) throw accountGone();
  // Otherwise a scan and its undo or repeat that arrive together could each miss the other.
  await lockName(trx, site.db, `scan ${scanId}`);
}
