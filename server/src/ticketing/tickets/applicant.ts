// What registering and joining a waitlist both ask of a person, and both refuse.
import { sql } from 'kysely';
import { accountGone } from '../../accounts/users/find-user';
import { isGuest } from '../../accounts/users/guests';
import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import { can } from '../../core/policies/can';
import type { EventRow } from '../events/tables';
import { isDraft } from '../events/visibility';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import type { UserRow } from '../../accounts/users/tables';
import { refuse } from '../refusals';

export const alreadyRegistered = (): Refusal => refuse('already_registered');

export type Applicant = Pick<UserRow, 'id' | 'name' | 'email' | 'role'> & { isGuest: boolean };

/** The locks keep a ticket or a place from slipping in while an account is deleted or changes role. */
export async function lockApplicants(
  trx: Transaction,
  site: Site,
  userIds: string[],
): Promise<Map<string, Applicant>> {
  const users = await trx
    .selectFrom('users')
    .select(['id', 'name', 'email', 'role', 'joinedAsGuest'])
    .where('id', 'in', userIds)
    // The order in which `protectLastAdmin` and its callers lock them, so that neither deadlocks.
    .orderBy(sql`role <> 'admin', id`)
    .modifyEnd(lockRows(site.db))
    .execute();
  const applicants = new Map<string, Applicant>();
  for (const user of users) applicants.set(user.id, { ...user, isGuest: await isGuest(trx, user) });
  return applicants;
}

export function checkApplicant(user: Applicant | undefined): Applicant {
  if (!user) throw accountGone();
  if (can(user, 'ticket:hold')) return user;
  throw refuse('scanner_cannot_register');
}

export function checkPublished(event: EventRow, now: number): void {
  if (isDraft(event, now)) throw refuse('event_not_found');
}
