import { withdrawCode } from '../auth/verification-codes';
import { eraseTraces } from '../../operations/privacy/erase-traces';
import type { Site } from '../../core/site';
import { releaseTicketsOf } from '../../ticketing/tickets/release-tickets';
import { lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';

export function deleteUser(site: Site, id: string): Promise<void> {
  return site.db.write(async (trx) => {
    await protectLastAdmin(trx, site, id);
    const user = await lockUser(trx, site, id);
    if (!user) throw userNotFound();
    await releaseTicketsOf(trx, site, id);
    await withdrawCode(trx, id);
    await trx.deleteFrom('users').where('id', '=', id).execute();
    await eraseTraces(trx, user);
  });
}
