import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { AccountChange } from './account-change';
import { lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';

export function deleteUser(
  site: Site,
  id: string,
  { by, personalData, keepTokens }: AccountChange,
): Promise<void> {
  return site.db.write(async (trx) => {
    await protectLastAdmin(trx, site, id);
    const user = await lockUser(trx, site, id);
    if (!user) throw userNotFound();
    for (const kept of personalData) {
      await kept.release?.(trx, site, user);
      if (!keepTokens) await kept.revoke?.(trx, site, { by, before: user });
    }
    await record(trx, site, 'account.deleted', { by, person: nameAccount(user) });
    await trx.deleteFrom('users').where('id', '=', id).execute();
    for (const kept of personalData) await kept.erase?.(trx, user);
  });
}
