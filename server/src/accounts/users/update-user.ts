import { mailLimits } from '../auth/limits';
import { newEmailCodeMail } from '../auth/mails';
import { requestCode, spendCode, withdrawCode } from '../auth/verification-codes';
import type { Transaction } from '../../core/database/open-database';
import type { Actor } from '../../core/http/callers';
import { countUse } from '../../core/http/rate-limit';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { reviseTicketsNaming } from '../../ticketing/tickets/revisions';
import { leaveEveryLine } from '../../ticketing/waitlist/leave-line';
import { emailTaken, findUserByEmail, lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';
import { saveUser } from './save-user';
import type { UserRow } from './tables';

/** A field that is left out stays as it is. */
export type UserChanges = Partial<
  Pick<UserRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'role'>
>;

/** Unsent mail and contact messages follow the account, so that deleting it finds them. */
async function readdress(trx: Transaction, from: string, to: string): Promise<void> {
  await trx.updateTable('outbox').set({ recipient: to }).where('recipient', '=', from).execute();
  await trx.updateTable('contactMessages').set({ email: to }).where('email', '=', from).execute();
}

export function updateUser(
  site: Site,
  id: string,
  { email, ...changes }: UserChanges,
  { actor, network }: { actor: Actor; network: string },
): Promise<UserRow> {
  return site.db.write(async (trx) => {
    if (changes.role && changes.role !== 'admin') await protectLastAdmin(trx, site, id);
    const current = await lockUser(trx, site, id);
    if (!current) throw userNotFound();
    const user = { ...current, ...changes };
    if (user.role !== current.role && actor.role !== 'admin') {
      throw Refusal.ofField('role', 'Only an admin can change a role.', 403);
    }

    if (user.name !== current.name) await reviseTicketsNaming(trx, site, id);
    if (user.role === 'scanner') await leaveEveryLine(trx, site, id);

    if (!email || email === current.email) return saveUser(trx, user);
    if (actor.id !== id) {
      await withdrawCode(trx, id);
      await readdress(trx, current.email, email);
      return saveUser(trx, { ...user, email, pendingEmail: null });
    }
    if (await findUserByEmail(trx, email)) throw emailTaken();
    await countUse(trx, site, mailLimits('verification codes', email, network));
    await requestCode(trx, site, { subject: id, kind: newEmailCodeMail, to: email });
    return saveUser(trx, { ...user, pendingEmail: email });
  });
}

/** Makes an account's pending address its own, given the code that was mailed there. */
export async function verifyNewEmail(site: Site, id: string, code: string): Promise<UserRow> {
  const outcome = await site.db.write(async (trx) => {
    const user = await lockUser(trx, site, id);
    if (!user) throw userNotFound();
    if (!user.pendingEmail) throw new Refusal(400, 'No new email is waiting to be verified.');
    const spent = await spendCode(trx, site, [user], code);
    if (spent instanceof Refusal) return spent;
    await readdress(trx, user.email, user.pendingEmail);
    return saveUser(trx, { ...user, email: user.pendingEmail, pendingEmail: null });
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
