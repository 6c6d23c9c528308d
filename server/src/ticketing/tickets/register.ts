import { inBatches } from '../../core/database/in-batches';
import type { Transaction } from '../../core/database/open-database';
import { claimKeys, type Key } from '../../core/idempotency/used-keys';
import { lockEvent } from '../events/find-events';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { leaveLine } from '../waitlist/leave-line';
import { allotSeats, type Application } from './allot-seats';
import { lockApplicants } from './applicant';
import type { TicketView } from './find-tickets';
import { issueTickets, type Holder, type NewTicket } from './issue-tickets';

async function findHolderIds(
  trx: Transaction,
  eventId: string,
  among: string[],
): Promise<string[]> {
  const tickets = await trx
    .selectFrom('tickets')
    .select('userId')
    .$narrowType<{ userId: string }>()
    .where('userId', 'in', among)
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null)
    .execute();
  return tickets.map(({ userId }) => userId);
}

// In a sell-out everybody wants the same row, so those who come together share its lock and commit.
const registerTogether = inBatches((site, applications: (Application & { key?: Key })[], eventId) =>
  site.db.write(async (trx): Promise<(TicketView | Refusal)[]> => {
    const userIds = applications.map(({ userId }) => userId);
    const applicants = await lockApplicants(trx, site, userIds);
    const event = await lockEvent(trx, site, eventId);
    const holderIds = await findHolderIds(trx, eventId, userIds);
    const now = site.now();

    const outcomes = allotSeats(applications, { event, applicants, holderIds, now });
    const holders = outcomes.filter((outcome): outcome is Holder => !(outcome instanceof Refusal));
    if (holders.length === 0) return outcomes as Refusal[];
    const { tickets } = await issueTickets(trx, site, event, 'registration', holders);
    const seated = applications.filter((_, index) => !(outcomes[index] instanceof Refusal));
    const keys = seated.flatMap(({ key }) => key ?? []);
    await claimKeys(trx, site, keys);

    if (event.waiting > 0) {
      await leaveLine(
        trx,
        eventId,
        holders.flatMap(({ userId }) => userId ?? []),
      );
    }
    const { title, startsAt, endsAt, eventType, location, meetingLink, coverImage } = event;
    const facts = { title, startsAt, endsAt, eventType, location, meetingLink, coverImage };
    return outcomes.map((outcome) =>
      outcome instanceof Refusal
        ? outcome
        : { ...(tickets.shift() as NewTicket), ...facts, usedAt: null },
    );
  }),
);

/** Takes a seat, issues its ticket and queues the mail: all of that, or none of it. */
export async function register(
  site: Site,
  userId: string,
  eventId: string,
  terms?: Omit<Application, 'userId'> & { key?: Key },
): Promise<TicketView> {
  const outcome = await registerTogether(site, { userId, ...terms }, eventId);
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
