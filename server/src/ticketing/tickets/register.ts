import { inBatches } from '../../core/database/in-batches';
import type { Transaction } from '../../core/database/open-database';
import { lockEvent } from '../events/find-events';
import { takeSeats } from '../events/seats';
import { Refusal } from '../../core/refusal';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { allotSeats, type Application, type Seat } from './allot-seats';
import { lockApplicants } from './applicant';
import type { TicketView } from './find-tickets';
import type { GivenAnswers } from './read-answers';
import { readNextRevision } from './revisions';
import { ticketMail } from './ticket-mail';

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

async function issueTickets(
  trx: Transaction,
  site: Site,
  eventId: string,
  seats: Seat[],
  now: number,
): Promise<void> {
  await takeSeats(trx, eventId, seats.length, now);
  const revision = await readNextRevision(trx, eventId);
  await trx
    .insertInto('tickets')
    .values(seats.map(({ ticket }) => ({ ...ticket, revision })))
    .execute();
  const mails = seats.map(({ ticket, email }) => ({ to: email, payload: { ticketId: ticket.id } }));
  await queueMails(trx, site, ticketMail, mails);
}

// In a sell-out everybody wants the same row, so those who come together share its lock and commit.
const registerTogether = inBatches((site, applications: Application[], eventId) =>
  site.db.write(async (trx): Promise<(TicketView | Refusal)[]> => {
    const userIds = applications.map(({ userId }) => userId);
    const applicants = await lockApplicants(trx, site, userIds);
    const event = await lockEvent(trx, site, eventId);
    const holderIds = await findHolderIds(trx, eventId, userIds);
    const now = site.now();

    const outcomes = allotSeats(applications, { event, applicants, holderIds, now });
    const seats = outcomes.filter((outcome): outcome is Seat => !(outcome instanceof Refusal));
    if (seats.length > 0) await issueTickets(trx, site, eventId, seats, now);

    const { title, startsAt, endsAt, eventType, location, meetingLink, coverImage } = event;
    const facts = { title, startsAt, endsAt, eventType, location, meetingLink, coverImage };
    return outcomes.map((outcome) =>
      outcome instanceof Refusal ? outcome : { ...outcome.ticket, ...facts, usedAt: null },
    );
  }),
);

/** Takes a seat, issues its ticket and queues the mail: all of that, or none of it. */
export async function register(
  site: Site,
  userId: string,
  eventId: string,
  answers?: GivenAnswers,
): Promise<TicketView> {
  const outcome = await registerTogether(site, { userId, answers }, eventId);
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
