import { formatDateTime } from '@foyer-club/shared/rules';
import { countRows } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { Reason } from '../../core/refusals/wording';
import type { Announced } from '../announcements/announce-change';
import { wordPrice } from '../tickets/agreed-price';
import { consequence } from './consequences';
import type { MergedChanges } from './merge-event';
import { availableSeats, registrationStateOf } from './registration-state';
import type { Replaced } from './replace-questions';
import { sessionsOf } from './sessions';
import type { EventRow } from './tables';
import { ticketTypesOf, type TicketType } from './ticket-types';

/** An edit that is made, but not yet committed. */
export interface Outcome {
  before: EventRow;
  after: EventRow;
  changes: MergedChanges;
  announced?: Announced;
  replaced: Replaced[];
  /** How many were taken off the waitlist. */
  guests: number;
  /** How many in it got a seat. */
  seated: number;
  /** How many had applied for a type that stops needing approval. */
  applicants: number;
  timeZone: string;
  now: number;
}

type Found = (Reason | false | undefined)[];

function ofTimes({ before, after, timeZone, now }: Outcome): Found {
  const at = (instant: number): string => formatDateTime(instant, timeZone);
  const { startsAt, endsAt, opensAt, closesAt, waiting } = after;
  const isMoved = startsAt !== before.startsAt;
  const [was, is] = [registrationStateOf(before, now), registrationStateOf(after, now)];
  const seats = availableSeats(after);
  const isLeftBehind =
    startsAt > before.startsAt && endsAt > now && closesAt !== null && closesAt === before.closesAt;

  return [
    isMoved &&
      startsAt <= now &&
      before.endsAt > now &&
      consequence('will_start_in_past', { start: at(startsAt) }),
    isMoved &&
      endsAt === before.endsAt &&
      after.lastStartsAt === null &&
      consequence('will_change_length', {
        end: at(endsAt),
        from: endsAt - before.startsAt,
        to: endsAt - startsAt,
      }),
    isLeftBehind &&
      closesAt < startsAt &&
      consequence('will_close_early', { time: at(closesAt), isPast: closesAt <= now, seats }),
    was !== 'ended' &&
      is === 'ended' &&
      consequence('will_close_now', { seats, waiting: Math.max(waiting, before.waiting) }),
    is === 'notYet' &&
      opensAt !== null &&
      (was === 'open' || was === 'full' || (isMoved && opensAt >= startsAt)) &&
      consequence('will_open_later', { time: at(opensAt) }),
  ];
}

function ofMail({ before, after, announced, applicants: freed, timeZone }: Outcome): Found {
  if (!announced) return [];
  // Whoever this edit seats is sent a ticket instead.
  const waiting = Math.min(announced.waiting, after.waiting);
  const applicants = Math.max(announced.applicants - freed, 0);
  const [from, to] = [before, after].map(({ startsAt }) => formatDateTime(startsAt, timeZone));
  return [
    announced.holders + waiting + applicants > 0 &&
      consequence('will_mail', { ...announced, waiting, applicants, from, to }),
  ];
}

function ofSeats({ before, after, changes, guests, seated, applicants }: Outcome): Found {
  const { capacity, issued, heldBack } = after;
  return [
    capacity < before.capacity &&
      before.heldBack > 0 &&
      changes.availableTickets === undefined &&
      consequence('will_leave_seats', { capacity, issued, heldBack }),
    changes.heldBack !== undefined &&
      heldBack < changes.heldBack &&
      consequence('will_hold_fewer', { wanted: changes.heldBack, heldBack }),
    guests > 0 && consequence('will_remove_guests', { guests }),
    seated > 0 && consequence('will_seat_waiting', { seated }),
    applicants > 0 && consequence('will_admit_applicants', { applicants }),
  ];
}

async function ofPrice(
  db: Reader,
  { before, after }: Outcome,
  type: TicketType,
): Promise<Reason | false> {
  const was = ticketTypesOf(before).find(({ id }) => id === type.id);
  if (!was) return false;
  const from = wordPrice({ priceMinor: was.priceMinor, currency: before.currency });
  const to = wordPrice({ priceMinor: type.priceMinor, currency: after.currency });
  if (from === to) return false;
  const holders = await countRows(
    db
      .selectFrom('tickets')
      .where('eventId', '=', after.id)
      .where('ticketTypeId', '=', type.id)
      .where('voidedAt', 'is', null)
      .where('priceMinor', '!=', type.priceMinor),
  );
  const waiting = await countRows(
    db.selectFrom('waitlist').where('eventId', '=', after.id).where('ticketTypeId', '=', type.id),
  );
  return (
    (holders + waiting > 0 || before.currency !== after.currency) &&
    consequence('will_change_price', { name: type.name, from, to, holders, waiting })
  );
}

function ofSessions({ before, after }: Outcome): Found {
  const standing = sessionsOf(after).map(({ id }) => id);
  const names = sessionsOf(before)
    .filter(({ id }) => !standing.includes(id))
    .map(({ name }) => name);
  return [
    names.length > 0 &&
      before.issued + before.waiting > 0 &&
      consequence('will_cancel_sessions', { names }),
  ];
}

function ofVisibility({ before, after, changes, timeZone, now }: Outcome): Found {
  return [
    after.publishAt !== null &&
      after.publishAt <= now &&
      consequence('will_publish_now', { time: formatDateTime(after.publishAt, timeZone) }),
    after.slug !== before.slug &&
      after.slug !== changes.slug &&
      consequence('will_hide_address', { slug: before.slug }),
  ];
}

/** What an edit did that its form does not show, or that touches other people. */
export async function findConsequences(db: Reader, outcome: Outcome): Promise<Reason[]> {
  const { replaced } = outcome;
  const found: Found = [
    ...ofTimes(outcome),
    ...ofSessions(outcome),
    ...ofMail(outcome),
    ...ofSeats(outcome),
    ...(await Promise.all(ticketTypesOf(outcome.after).map((type) => ofPrice(db, outcome, type)))),
    ...ofVisibility(outcome),
    replaced.length > 0 && consequence('will_replace_questions', { replaced }),
  ];
  return found.filter((one) => typeof one === 'object');
}
