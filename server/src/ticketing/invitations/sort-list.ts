// Nothing here may depend on whether an address has an account, since a host reads the outcome.
import { LIMITS, t } from '@foyer-club/shared/rules';
import { isOutside } from '../../accounts/users/guests';
import { readDomains } from '../../core/club/read-club';
import type { Reader } from '../../core/database/open-database';
import { isDraft } from '../events/visibility';
import type { EventRow } from '../events/tables';
import type { TicketType } from '../events/ticket-types';
import { refuse } from '../refusals';
import { readPastedList } from './read-pasted-list';

const CAUSES = {
  invalid: () => t('This is not an email address.'),
  outside: () => t('This address is outside the club’s domains, and only students can come.'),
  repeated: () => t('Already in this list.'),
  holds: () => t('Already has a ticket.'),
  waits: () => t('Is on the waitlist.'),
  applied: () => t('Has applied. Decide under Applicants.'),
  invited: () => t('Was invited in the last week.'),
};
export type Cause = keyof typeof CAUSES;
export const EVERY_CAUSE = Object.keys(CAUSES) as [Cause, ...Cause[]];

export interface Listed {
  line: number;
  name: string;
  email: string;
}

export interface SortedList {
  people: Listed[];
  skipped: { line: number; typed: string; cause: Cause; message: string }[];
}

export const skip = (line: number, typed: string, cause: Cause): SortedList['skipped'][number] => ({
  line,
  typed,
  cause,
  message: CAUSES[cause](),
});

/** Those of `emails` whom the event's hosts see among its people already, and as what. */
async function findKnown(
  db: Reader,
  eventId: string,
  emails: string[],
): Promise<Map<string | null, Cause>> {
  if (emails.length === 0) return new Map();
  const accounts = db.selectFrom('users').select('email').where('email', 'in', emails);
  const tickets = db
    .selectFrom('tickets')
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null);
  const line = db.selectFrom('waitlist').where('eventId', '=', eventId);
  const pending = db
    .selectFrom('applications')
    .where('eventId', '=', eventId)
    .where('status', '=', 'pending');

  const found = [
    ['applied', accounts.where('id', 'in', pending.select('userId'))],
    ['waits', accounts.where('id', 'in', line.select('userId'))],
    ['holds', accounts.where('id', 'in', tickets.select('userId'))],
    // Their account may have moved to another address since.
    ['holds', tickets.select('addedAs as email').where('addedAs', 'in', emails)],
  ] as const;
  const known = new Map<string | null, Cause>();
  for (const [cause, query] of found) {
    for (const { email } of await query.execute()) known.set(email, cause);
  }
  return known;
}

/** Parts a pasted list into the people who are new to an event and may come to it, and the rest. */
export async function sortList(
  db: Reader,
  { event, type, now }: { event: EventRow; type?: TicketType; now: number },
  list: string,
): Promise<SortedList> {
  if (isDraft(event, now)) throw refuse('list_for_draft');
  if (event.endsAt <= now) throw refuse('list_for_past_event');
  const entries = readPastedList(list);
  if (entries.length > LIMITS.pastedPeople) {
    throw refuse('list_too_many_people', { count: entries.length }).at('list');
  }

  const isForAnyone = event.audience === 'anyone' && (type?.audience ?? 'anyone') === 'anyone';
  const domains = isForAnyone ? [] : await readDomains(db);
  const emails = entries.flatMap(({ email }) => email ?? []);
  const known = await findKnown(db, event.id, emails);

  const sorted: SortedList = { people: [], skipped: [] };
  for (const { line, typed, name, email } of entries) {
    if (!email) {
      sorted.skipped.push(skip(line, typed, 'invalid'));
      continue;
    }
    const cause = known.get(email) ?? (isOutside(domains, email) ? 'outside' : undefined);
    if (cause) sorted.skipped.push(skip(line, typed, cause));
    else sorted.people.push({ line, name, email });
    known.set(email, 'repeated');
  }
  return sorted;
}
