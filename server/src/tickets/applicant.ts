// What registering and joining a waitlist both ask of a person, and both refuse.
import { isAllowed, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import { lockRows } from '../database/dialect';
import type { Transaction } from '../database/open-database';
import type { RegistrationState } from '../events/registration-state';
import { Refusal } from '../http/refusal';
import type { Site } from '../site';
import type { UserRow } from '../users/tables';

export const alreadyRegistered = (): Refusal =>
  new Refusal(400, 'You are already registered for this event.');

export function whyClosed(state: RegistrationState): Refusal {
  if (state === 'notYet') {
    return new Refusal(400, 'Registration for this event has not opened yet.');
  }
  if (state === 'ended') return new Refusal(400, 'This event is closed: registration has ended.');
  return new Refusal(400, 'This event is closed: it is full.');
}

/** The lock keeps a ticket or a place from slipping in while the account is deleted or changes role. */
export async function lockApplicant(
  trx: Transaction,
  site: Site,
  userId: string,
): Promise<Pick<UserRow, 'name' | 'email'>> {
  const user = await trx
    .selectFrom('users')
    .select(['name', 'email', 'role'])
    .where('id', '=', userId)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirstOrThrow(() => new Refusal(401, 'This account no longer exists.'));
  if (isAllowed(TICKET_HOLDER_ROLES, user.role)) return user;
  throw new Refusal(403, 'Scanners cannot register for events.');
}
