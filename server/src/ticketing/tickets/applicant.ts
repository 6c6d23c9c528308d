// What registering and joining a waitlist both ask of a person, and both refuse.
import { sql } from 'kysely';
import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import { can } from '../../core/policies/can';
import type { RegistrationState } from '../events/registration-state';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import type { UserRow } from '../../accounts/users/tables';

export const alreadyRegistered = (): Refusal =>
  new Refusal(400, 'You are already registered for this event.');

export function whyClosed(state: RegistrationState): Refusal {
  if (state === 'notYet') {
    return new Refusal(400, 'Registration for this event has not opened yet.');
  }
  if (state === 'ended') return new Refusal(400, 'This event is closed: registration has ended.');
  return new Refusal(400, 'This event is closed: it is full.');
}

export type Applicant = Pick<UserRow, 'id' | 'name' | 'email' | 'role'>;

/** The locks keep a ticket or a place from slipping in while an account is deleted or changes role. */
export async function lockApplicants(
  trx: Transaction,
  site: Site,
  userIds: string[],
): Promise<Map<string, Applicant>> {
  const users = await trx
    .selectFrom('users')
    .select(['id', 'name', 'email', 'role'])
    .where('id', 'in', userIds)
    // The order in which `protectLastAdmin` and its callers lock them, so that neither deadlocks.
    .orderBy(sql`role <> 'admin', id`)
    .modifyEnd(lockRows(site.db))
    .execute();
  return new Map(users.map((user) => [user.id, user]));
}

export function checkApplicant(user: Applicant | undefined): Applicant {
  if (!user) throw new Refusal(401, 'This account no longer exists.');
  if (can(user, 'ticket:hold')) return user;
  throw new Refusal(403, 'Scanners cannot register for events.');
}
