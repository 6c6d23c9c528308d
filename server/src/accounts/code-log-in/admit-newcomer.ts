import { readClubSettings } from '../../core/club/read-club';
import type { Transaction } from '../../core/database/open-database';
import { nameAccount } from '../../core/journal/named';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { checkDomain, checkStudies } from '../auth/sign-up-rules';
import { reason } from '../refusals';
import { createUser } from '../users/create-user';
import { findUserByEmail } from '../users/find-user';
import { isOutside } from '../users/guests';
import { normalisePhone } from '../users/normalise-phone';
import { recordAccount } from '../users/record-account';
import type { UserRow } from '../users/tables';

export type Details = Partial<
  Record<'name' | 'phoneNumber' | 'college' | 'major' | 'studentNumber', string>
>;

interface Newcomer extends Details {
  email: string;
  language?: string;
  /** Whether they came through an event that is open to anyone. */
  mayBeGuest: boolean;
}

/** Makes the account of somebody who has proved their address, or says what it still needs. */
export async function admitNewcomer(
  trx: Transaction,
  site: Site,
  { mayBeGuest, ...person }: Newcomer,
): Promise<UserRow | undefined> {
  const { email, name, college, major, phoneNumber } = person;
  const club = await readClubSettings(site, trx);
  if (!mayBeGuest) checkDomain(club, email);
  const asGuest = isOutside(club.allowedEmailDomains, email);

  // A guest has no college, major or student number to give.
  const asked = club.newcomerFields.filter((field) => !asGuest || field === 'phoneNumber');
  const needed = new Set(['name', ...asked] as const);
  if (major || needed.has('major')) needed.add('college');
  const missing = [...needed].filter((field) => !person[field]);
  if (!name || missing.length > 0) {
    const fields = missing.map((field) => [field, reason('detail_required')] as const);
    throw new Refusal(reason('newcomer_details_needed'), Object.fromEntries(fields));
  }
  if (college) checkStudies(club, college, major);

  const after = await createUser(trx, site, {
    ...person,
    name,
    phoneNumber: phoneNumber && (await normalisePhone(site, phoneNumber)),
    role: 'user',
    joinedAsGuest: asGuest ? 1 : null,
  });
  // An import or a sign-up got there first.
  if (!after) return findUserByEmail(trx, email);
  await recordAccount(trx, site, 'account.signedUp', { by: nameAccount(after), after });
  return after;
}
