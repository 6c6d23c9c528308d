import { inBatches } from '../../core/database/in-batches';
import type { Transaction } from '../../core/database/open-database';
import { claimKeys, type Key } from '../../core/idempotency/used-keys';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { findApplicationsOf, mayHaveApplications } from '../applications/find-applications';
import { addApplications, type Candidate } from '../applications/store-applications';
import { findModulesOf } from '../events/event-modules';
import type { EventRow } from '../events/tables';
import { findWaiterIds } from '../waitlist/find-places';
import { lockSeats } from '../waitlist/serve-line';
import { allotSeats, type Allotment, type Facts, type SeatRequest } from './allot-seats';
import { checkPublished, lockApplicants } from './applicant';
import { findHolderIds } from './find-tickets';
import { newInFull, type FullTicket } from './full-tickets';
import { issueTickets } from './issue-tickets';

/** A ticket or, for a type that needs approval, an application. */
export type Registration = FullTicket | { applicationId: string };

async function lockFacts(
  trx: Transaction,
  site: Site,
  eventId: string,
  userIds: string[],
): Promise<Facts> {
  const applicants = await lockApplicants(trx, site, userIds);
  const event = await lockSeats(trx, site, eventId);
  checkPublished(event, site.now());
  const holderIds = await findHolderIds(trx, eventId, userIds);
  const mayApply = mayHaveApplications(event);
  const applications = mayApply ? await findApplicationsOf(trx, userIds, eventId) : [];
  const waiterIds = mayApply && event.waiting > 0 ? await findWaiterIds(trx, eventId, userIds) : [];
  return { event, applicants, holderIds, applications, waiterIds, now: site.now() };
}

/** By account. */
async function seat(
  trx: Transaction,
  site: Site,
  event: EventRow,
  people: Candidate[],
): Promise<[string, Registration][]> {
  if (people.length === 0) return [];
  const { tickets } = await issueTickets(trx, site, event, 'registration', people);
  const modules = await findModulesOf(trx, event.id);
  return tickets.map((ticket) => [ticket.userId ?? '', newInFull(ticket, event, modules)]);
}

// In a sell-out everybody wants the same row, so those who come together share its lock and commit.
const registerTogether = inBatches((site, requests: (SeatRequest & { key?: Key })[], eventId) =>
  site.db.write(async (trx): Promise<(Registration | Refusal)[]> => {
    const facts = await lockFacts(
      trx,
      site,
      eventId,
      requests.map(({ userId }) => userId),
    );
    const outcomes = allotSeats(requests, facts);
    const whoGets = (what: Allotment['gets']): Candidate[] =>
      outcomes.flatMap((one) => (one instanceof Refusal || one.gets !== what ? [] : one.person));

    const tickets = await seat(trx, site, facts.event, whoGets('ticket'));
    const added = await addApplications(trx, site, eventId, whoGets('application'));
    const granted = requests.filter((_, index) => !(outcomes[index] instanceof Refusal));
    await claimKeys(
      trx,
      site,
      granted.flatMap(({ key }) => key ?? []),
    );

    const got = new Map<string, Registration>();
    for (const { userId, id } of [...facts.applications, ...added])
      got.set(userId, { applicationId: id });
    for (const [userId, ticket] of tickets) got.set(userId, ticket);
    return outcomes.map((outcome) =>
      outcome instanceof Refusal ? outcome : (got.get(outcome.person.userId) as Registration),
    );
  }),
);

/** Takes the seats, issues their tickets and queues the mail: all of that, or none of it. */
export async function register(
  site: Site,
  userId: string,
  eventId: string,
  terms?: Omit<SeatRequest, 'userId'> & { key?: Key },
): Promise<Registration> {
  const outcome = await registerTogether(site, { userId, ...terms }, eventId);
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
