import type { Club } from '@foyer-club/shared/rules';
import { refuse } from '../refusals';
import { domainOf, isOutside } from '../users/guests';
import type { SignUpRow } from './tables';

export function checkDomain({ allowedEmailDomains: domains }: Club, email: string): void {
  if (isOutside(domains, email)) {
    const domain = domainOf(email);
    throw refuse('email_domain_not_allowed', { domain, allowed: domains }).at('email');
  }
}

/** Refuses an address, college or major that the club's settings do not list. */
export function checkClubRules(
  club: Club,
  { email, college, major }: Pick<SignUpRow, 'email' | 'college' | 'major'>,
): void {
  checkDomain(club, email);
  checkStudies(club, college, major);
}

export function checkStudies(club: Club, college: string, major: string | undefined): void {
  const listed = club.colleges.find(({ name }) => name === college);
  if (!listed) throw refuse('college_not_listed', { college }).at('college');
  if (major && !listed.majors.includes(major)) {
    throw refuse('major_not_listed', { major, college }).at('major');
  }
}
