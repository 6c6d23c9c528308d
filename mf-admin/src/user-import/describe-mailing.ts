import type { ImportReport } from '@foyer-club/shared';
import { LIMITS } from '@foyer-club/shared/rules';
import { countPeople } from './count-people';

/** How many of the new people are mailed, and how many are not. */
export function describeMailing(people: ImportReport['users']): string {
  const optedOut = people.filter((person) => person.optedOut).length;
  const mailed = people.length - optedOut;
  return [
    mailed > 0 &&
      `${countPeople(mailed)} will get an email with a link to set a password, good for ${LIMITS.invitationDays} days.`,
    optedOut > 0 &&
      `${countPeople(optedOut)} opted out of mail, and will get no invitation, reminders or messages.`,
  ]
    .filter(Boolean)
    .join(' ');
}
