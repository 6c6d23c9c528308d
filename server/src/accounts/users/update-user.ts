import { can } from '../../core/policies/can';
import { mailLimits } from '../auth/limits';
import { newEmailCodeMail } from '../auth/mails';
import { requestCode, spendCode, withdrawCode } from '../auth/verification-codes';
import type { Transaction } from '../../core/database/open-database';
import type { Actor } from '../../core/http/callers';
import { countUse } from '../../core/http/rate-limit';
import type { AuditedKind } from '../../core/journal/kinds';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { AccountChange } from './account-change';
import { emailTaken, findUserByEmail, lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';
import { recordAccount } from './record-account';
import { saveUser } from './save-user';
import type { UserRow } from './tables';

/** A field that is left out stays as it is. */
export type UserChanges = Partial<
  Pick<UserRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'role'>
>;

/** Saves a locked account, with all that the floors above keep about it. */
export async function saveChange(
  trx: Transaction,
  site: Site,
  kind: AuditedKind,
  { by, personalData, before, after }: AccountChange & Record<'before' | 'after', UserRow>,
): Promise<UserRow> {
  for (const kept of personalData) await kept.onChange?.(trx, site, before, after);
  await recordAccount(trx, site, kind, { by, before, after });
  return saveUser(trx, after);
}

export function updateUser(
  site: Site,
  id: string,
  { email, ...changes }: UserChanges,
  { actor, network, personalData }: { actor: Actor; network: string } & Omit<AccountChange, 'by'>,
): Promise<UserRow> {
  return site.db.write(async (trx) => {
    if (changes.role && changes.role !== 'admin') await protectLastAdmin(trx, site, id);
    const current = await lockUser(trx, site, id);
    if (!current) throw userNotFound();
    const user = { ...current, ...changes };
    if (user.role !== current.role && !can(actor, 'user:manage')) {
      throw refuse('role_change_not_allowed').at('role');
    }

    const save = (after: UserRow): Promise<UserRow> =>
      saveChange(trx, site, 'account.changed', { by: actor, personalData, before: current, after });
    if (!email || email === current.email) return save(user);

    if (actor.id !== id) {
      await withdrawCode(trx, id);
      return save({ ...user, email, pendingEmail: null });
    }
    if (await findUserByEmail(trx, email)) throw emailTaken();
    await countUse(trx, site, mailLimits('verification codes', email, network));
    await requestCode(trx, site, { subject: id, kind: newEmailCodeMail, to: email });
    return save({ ...user, pendingEmail: email });
  });
}

/** Makes an account's pending address its own, given the code that was mailed there. */
export async function verifyNewEmail(
  site: Site,
  id: string,
  code: string,
  change: AccountChange,
): Promise<UserRow> {
  const outcome = await site.db.write(async (trx) => {
    const user = await lockUser(trx, site, id);
    if (!user) throw userNotFound();
    if (!user.pendingEmail) throw refuse('no_email_waiting');
    const spent = await spendCode(trx, site, [user], code);
    if (spent instanceof Refusal) return spent;
    const after = { ...user, email: user.pendingEmail, pendingEmail: null };
    return saveChange(trx, site, 'account.emailConfirmed', { ...change, before: user, after });
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
