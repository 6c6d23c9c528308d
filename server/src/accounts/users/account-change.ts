import type { Transaction } from '../../core/database/open-database';
import type { AuditedKind } from '../../core/journal/kinds';
import type { Named } from '../../core/journal/named';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { recordAccount } from './record-account';
import { saveUser } from './save-user';
import type { UserRow } from './tables';

/** Who changes or deletes an account, and whose records must follow. */
export interface AccountChange {
  by: Named;
  personalData: readonly PersonalData[];
  /** Leaves working the publishing tokens that the person made. */
  keepTokens?: boolean;
}

/** Saves a locked account, with all that the floors above keep about it. */
export async function saveChange(
  trx: Transaction,
  site: Site,
  kind: AuditedKind,
  {
    by,
    personalData,
    keepTokens,
    before,
    after,
  }: AccountChange & Record<'before' | 'after', UserRow>,
): Promise<UserRow> {
  for (const kept of personalData) {
    await kept.onChange?.(trx, site, before, after);
    if (!keepTokens) await kept.revoke?.(trx, site, { by, before, after });
  }
  await recordAccount(trx, site, kind, { by, before, after });
  return saveUser(trx, after);
}
