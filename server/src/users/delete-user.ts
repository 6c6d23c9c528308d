import { withdrawCode } from '../auth/verification-codes';
import type { Site } from '../site';
import { releaseTicketsOf } from '../tickets/release-tickets';
import { lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';

export function deleteUser(site: Site, id: string): Promise<void> {
  return site.db.write(async (trx) => {
    await protectLastAdmin(trx, site, id);
    if (!(await lockUser(trx, site, id))) throw userNotFound();
    await releaseTicketsOf(trx, site, id);
    await withdrawCode(trx, id);
    await trx.deleteFrom('users').where('id', '=', id).execute();
  });
}
