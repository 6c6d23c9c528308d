import { createUsers, nameFromAddress } from '../../accounts/users/create-user';
import { isOutside } from '../../accounts/users/guests';
import { readDomains } from '../../core/club/read-club';
import type { Transaction } from '../../core/database/open-database';
import type { Actor } from '../../core/http/callers';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { chooseTypeAsHost } from '../tickets/choose-type';
import { getEvent } from '../events/find-events';
import { roomIn } from '../events/ticket-types';
import { refuse } from '../refusals';
import { lockApplicants } from '../tickets/applicant';
import { issueTickets } from '../tickets/issue-tickets';
import { lockSeats } from '../waitlist/serve-line';
import { countListed } from './limits';
import { sortList, type Listed, type SortedList } from './sort-list';

interface Addition {
  list: string;
  ticketTypeId?: string;
}

const nameOf = ({ name, email }: Listed): string => name || nameFromAddress(email);

/** Makes the accounts that are missing, locks them all, and gives their ids by address. */
async function lockAccounts(
  trx: Transaction,
  site: Site,
  people: Listed[],
): Promise<Map<string, string>> {
  if (people.length === 0) return new Map();
  const domains = await readDomains(trx);
  const newcomers = people.map((person) => ({
    name: nameOf(person),
    email: person.email,
    role: 'user' as const,
    joinedAsGuest: isOutside(domains, person.email) ? 1 : null,
  }));
  await createUsers(trx, site, newcomers);
  const emails = people.map(({ email }) => email);
  const found = await trx.selectFrom('users').select('id').where('email', 'in', emails).execute();
  const ids = found.map(({ id }) => id);
  const accounts = await lockApplicants(trx, site, ids);
  return new Map([...accounts.values()].map(({ email, id }) => [email, id]));
}

export async function previewAdding(
  site: Site,
  eventId: string,
  { list, ticketTypeId }: Addition,
): Promise<SortedList & { seats: number }> {
  const now = site.now();
  const event = await getEvent(site.db.read, eventId);
  const type = chooseTypeAsHost(event, now, ticketTypeId);
  const sorted = await sortList(site.db.read, { event, type, now }, list);
  // A host may give away the seats that are held back.
  return { ...sorted, seats: roomIn({ ...event, heldBack: 0 }, type) };
}

/**
 * Gives everybody on a list a ticket, or nobody, whatever the sale times, approval or access code.
 * Even a scanner gets one, since a refusal would tell the host whose address that is.
 */
export function addPeople(
  site: Site,
  by: Actor,
  eventId: string,
  { list, ticketTypeId }: Addition,
): Promise<SortedList> {
  return site.db.write(async (trx) => {
    const now = site.now();
    // Accounts are locked before their event, so the list is sorted before that lock and again under it.
    const unlocked = await getEvent(trx, eventId);
    const terms = { event: unlocked, type: chooseTypeAsHost(unlocked, now, ticketTypeId), now };
    const accounts = await lockAccounts(trx, site, (await sortList(trx, terms, list)).people);

    const event = await lockSeats(trx, site, eventId);
    const type = chooseTypeAsHost(event, now, ticketTypeId);
    const sorted = await sortList(trx, { event, type, now }, list);
    const holders = sorted.people.map((person) => {
      const { email } = person;
      const userId = accounts.get(email);
      if (!userId) throw refuse('list_overtaken');
      return {
        userId,
        holderName: nameOf(person),
        email,
        addedAs: email,
        answers: '{}',
        ticketTypeId: type.id,
      };
    });

    await countListed(trx, site, by, holders.length);
    if (holders.length > 0) await issueTickets(trx, site, event, 'added', holders);
    await record(trx, site, 'event.peopleAdded', {
      by,
      subject: { id: eventId, name: event.title },
      changes: [{ field: 'recipients', to: String(holders.length) }],
    });
    return sorted;
  });
}
