import { readDomains } from '../../core/club/read-club';
import type { Reader } from '../../core/database/open-database';
import type { UserRow } from './tables';

export const domainOf = (email: string): string => email.slice(email.indexOf('@') + 1);

export const isOutside = (domains: string[], email: string): boolean =>
  domains.length > 0 && !domains.includes(domainOf(email));

/**
 * Whoever joined as a guest is one while their address is outside the club's domains and they have
 * no role. Nobody else ever becomes one, and only for a guest is anything read.
 */
export async function isGuest(
  db: Reader,
  { joinedAsGuest, role, email }: Pick<UserRow, 'joinedAsGuest' | 'role' | 'email'>,
): Promise<boolean> {
  return joinedAsGuest === 1 && role === 'user' && isOutside(await readDomains(db), email);
}
