import { formatList, ROLES, t, type Who } from '@foyer-club/shared/rules';

// Each is the subject of any sentence that holds it, so that one form serves in every language.
const names = (): Record<Who, string> => ({
  anyone: t('anyone, even without an account'),
  user: t('ordinary users'),
  admin: t('admins'),
  scanner: t('scanners'),
  member: t('members'),
  owner: t('the person who added it'),
  holder: t('the event’s ticket holders'),
  attendee: t('those who were checked in at the event'),
  host: t('the event’s hosts'),
});

// Admins come first, or “the event’s hosts and admins” would make them the event’s.
const ORDER: Who[] = ['admin', 'member', 'scanner', 'user', 'host', 'holder', 'attendee', 'owner'];

/** Whether a rule leaves out nobody who has an account. */
export const admitsAll = (rule: readonly Who[]): boolean =>
  rule.includes('anyone') || ROLES.every((role) => rule.includes(role));

/** Whether a rule lets an admin in for any record, and not only as a host or holder. */
export const admitsAdmins = (rule: readonly Who[] = []): boolean =>
  rule.includes('anyone') || rule.includes('admin');

/** The people whom a rule lets in, to stand inside a sentence. */
export function nameWho(rule: readonly Who[] = []): string {
  if (rule.length === 0) return t('nobody');
  if (rule.includes('anyone')) return names().anyone;
  if (admitsAll(rule)) return t('anyone who is logged in');
  return formatList(ORDER.filter((who) => rule.includes(who)).map((who) => names()[who]));
}
