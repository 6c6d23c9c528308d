import { countUse } from '../../core/http/rate-limit';
import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMail, unqueueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { mailLimits } from '../auth/limits';
import { saveChange, type AccountChange } from '../users/account-change';
import { lockUser, userNotFound } from '../users/find-user';
import type { UserRow } from '../users/tables';
import { invitationMail } from './invitation-mail';
import { refuse } from './refusals';

/**
 * Invites somebody who has set no password, at `email` if that corrects their address. A link
 * works only for the address that it was mailed to, so the correction ends the earlier ones.
 */
export function inviteAgain(
  site: Site,
  id: string,
  email: string | undefined,
  { network, ...change }: AccountChange & { network: string },
): Promise<UserRow> {
  return site.db.write(async (trx) => {
    const before = await lockUser(trx, site, id);
    if (!before) throw userNotFound();
    if (before.passwordHash) throw refuse('invitation_not_needed');
    await unqueueMail(trx, { recipient: before.email, kind: invitationMail.name });

    let user = before;
    if (email && email !== before.email) {
      const after = { ...before, email };
      user = await saveChange(trx, site, 'account.changed', { ...change, before, after });
    }
    await countUse(trx, site, mailLimits('reset links', user.email, network));
    await queueMail(trx, site, invitationMail, user.email, null);
    await record(trx, site, 'account.invited', { by: change.by, person: nameAccount(user) });
    return user;
  });
}
