import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Reader } from '../../core/database/open-database';
import type { Actor } from '../../core/http/callers';
import { can } from '../../core/policies/can';
import { DUTIES } from '../../core/policies/ties';
import { getEvent } from '../events/find-events';

export const staffMember = z
  .object({
    userId: z.string(),
    role: z.enum(DUTIES),
    name: z.string().optional().describe('Hidden from hosts for somebody added by address.'),
    email: z.string().optional().describe('For hosts, only the address that was typed.'),
  })
  .meta({ id: 'StaffMember' });

/** A host learns no more of a person than it took to add them, or adding would be a way to look people up. */
export async function listStaff(
  db: Reader,
  viewer: Actor,
  eventId: string,
): Promise<z.output<typeof staffMember>[]> {
  await getEvent(db, eventId);
  const team = await db
    .selectFrom('eventStaff')
    .innerJoin('users', 'users.id', 'eventStaff.userId')
    .select(['userId', 'duty', 'addedAs', 'name', 'email'])
    .where('eventId', '=', eventId)
    .orderBy('addedAt')
    .orderBy('userId')
    .execute();
  return team.map(({ userId, duty: role, addedAs, name, email }) => {
    if (can(viewer, 'account:edit', { ownerId: userId })) return { userId, role, name, email };
    if (addedAs) return { userId, role, email: addedAs };
    return { userId, role, name: addedAs === null ? name : t('Name not shown') };
  });
}
