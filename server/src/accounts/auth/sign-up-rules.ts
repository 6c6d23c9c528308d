import type { Club } from '@foyer-club/shared/rules';
import { Refusal } from '../../core/refusal';
import type { SignUpRow } from './tables';

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Refuses an address, college or major that the club's settings do not list. */
export function checkClubRules(
  { allowedEmailDomains: domains, colleges }: Club,
  { email, college, major }: Pick<SignUpRow, 'email' | 'college' | 'major'>,
): void {
  const domain = email.slice(email.indexOf('@') + 1);
  if (domains.length > 0 && !domains.includes(domain)) {
    const allowed = anyOf.format(domains.map((each) => `@${each}`));
    throw Refusal.ofField('email', `An address at ${domain} cannot sign up. Use ${allowed}.`);
  }

  const listed = colleges.find(({ name }) => name === college);
  if (!listed) throw Refusal.ofField('college', `"${college}" is not one of the listed colleges.`);
  if (!listed.majors.includes(major)) {
    throw Refusal.ofField('major', `"${major}" is not a major of ${college}.`);
  }
}
