import type { ImportReport } from '@foyer-club/shared';
import { formatNumber, LIMITS, plural } from '@foyer-club/shared/rules';

/** How many of the new people are mailed, and how many are not. */
export function describeMailing(people: ImportReport['users']): string {
  const optedOut = people.filter((person) => person.optedOut).length;
  const mailed = people.length - optedOut;
  return [
    mailed > 0 &&
      plural(
        mailed,
        '{count} person will get an email with a link to set a password, good for {period}.',
        '{count} people will get an email with a link to set a password, good for {period}.',
        {
          count: formatNumber(mailed),
          period: plural(LIMITS.invitationDays, '{count} day', '{count} days'),
        },
      ),
    optedOut > 0 &&
      plural(
        optedOut,
        '{count} person opted out of mail, and will get no invitation, reminders or messages.',
        '{count} people opted out of mail, and will get no invitation, reminders or messages.',
        { count: formatNumber(optedOut) },
      ),
  ]
    .filter(Boolean)
    .join(' ');
}
