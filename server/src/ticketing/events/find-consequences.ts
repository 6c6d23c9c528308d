import { formatDateTime } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import type { Reason } from '../../core/refusals/wording';
import type { Announced } from '../announcements/announce-change';
import { wordPrice } from '../tickets/agreed-price';
import { consequence } from './consequences';
import type { MergedChanges } from './merge-event';
import { availableSeats, registrationStateOf } from './registration-state';
import type { Replaced } from './replace-questions';
import type { EventRow } from './tables';

/** An edit that is made, but not yet committed. */
export interface Outcome {
  before: EventRow;
  after: EventRow;
  changes: MergedChanges;
  announced?: Announced;
  replaced: Replaced[];
  /** How many were taken off the waitlist. */
  guests: number;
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

function ofMail({ before, after, announced, timeZone }: Outcome): Found {
  if (!announced) return [];
  // Whoever this edit seats is sent a ticket instead.
  const waiting = Math.min(announced.waiting, after.waiting);
  const [from, to] = [before, after].map(({ startsAt }) => formatDateTime(startsAt, timeZone));
  return [
    announced.holders + waiting > 0 &&
      consequence('will_mail', { ...announced, waiting, from, to }),
  ];
}

function ofSeats({ before, after, changes, guests }: Outcome): Found {
  const { capacity, issued, heldBack } = after;
  const seated = issued - before.issued;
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
  ];
}

async function ofPrice(db: Reader, { before, after }: Outcome): Promise<Found> {
  const [from, to] = [wordPrice(before), wordPrice(after)];
  if (from === to) return [];
  const { holders } = await db
    .selectFrom('tickets')
    .select(({ fn }) => fn.countAll<number>().as('holders'))
    .where('eventId', '=', after.id)
    .where('voidedAt', 'is', null)
    .where('priceMinor', '!=', after.priceMinor)
    .executeTakeFirstOrThrow();
  const { waiting } = after;
  return [
    (holders + waiting > 0 || before.currency !== after.currency) &&
      consequence('will_change_price', { from, to, holders, waiting }),
  ];
}

/** What an edit did that its form does not show, or that touches other people. */
export async function findConsequences(db: Reader, outcome: Outcome): Promise<Reason[]> {
  const { replaced } = outcome;
  const found: Found = [
    ...ofTimes(outcome),
    ...ofMail(outcome),
    ...ofSeats(outcome),
    ...(await ofPrice(db, outcome)),
    replaced.length > 0 && consequence('will_replace_questions', { replaced }),
  ];
  return found.filter((one) => typeof one === 'object');
}
