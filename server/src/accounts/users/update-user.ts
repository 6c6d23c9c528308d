import type { Edit } from '@foyer-club/shared/internal/rules';
import { mergeEdit } from '../../core/edits/merge-edit';
import type { Actor } from '../../core/http/callers';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import type { Proof } from '../auth/prove-owner';
import { refuse } from '../refusals';
import { saveChange, type AccountChange } from './account-change';
import { admitNewEmail, mailAboutNewEmail } from './change-email';
import { lockUser, userNotFound } from './find-user';
import { protectLastAdmin } from './last-admin';
import type { UserRow } from './tables';

/** A field that is left out stays as it is. */
export type UserChanges = Partial<
  Pick<
    UserRow,
    'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'studentNumber' | 'role' | 'language'
  >
> & { mayCreateEvents?: boolean };

interface Asker extends Omit<AccountChange, 'by'> {
  actor: Actor;
  network: string;
  proof: Proof;
}

export async function updateUser(
  site: Site,
  id: string,
  { base, agreed, mayCreateEvents, ...sent }: UserChanges & Edit,
  { actor, network, proof, ...change }: Asker,
): Promise<UserRow> {
  const isOwn = actor.id === id;
  const proven =
    isOwn && sent.email
      ? await admitNewEmail(site, id, { email: sent.email, proof, network })
      : undefined;

  return site.db.write(async (trx) => {
    if (sent.role && sent.role !== 'admin') await protectLastAdmin(trx, site, id);
    const current = await lockUser(trx, site, id);
    if (!current) throw userNotFound();
    const { email, ...changes } = mergeEdit({ base, agreed }, sent, current);
    const user = { ...current, ...changes };
    const changesCreating =
      mayCreateEvents !== undefined && mayCreateEvents !== (current.mayCreateEvents === 1);
    if (changesCreating) user.mayCreateEvents = Number(mayCreateEvents);
    if ((user.role !== current.role || changesCreating) && !can(actor, 'user:manage')) {
      throw refuse('role_change_not_allowed').at('role');
    }

    const save = (after: UserRow): Promise<UserRow> =>
      saveChange(trx, site, 'account.changed', { ...change, by: actor, before: current, after });
    if (!email || email === current.email) return save(user);
    if (!isOwn) return save({ ...user, email, pendingEmail: null });

    const saved = await save({ ...user, pendingEmail: email });
    await mailAboutNewEmail(trx, site, current, { email, proven, network });
    return saved;
  });
}
