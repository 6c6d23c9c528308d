// One rule, said twice: for a row in hand, and as SQL conditions on `events`.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { EventRow } from './tables';

export const REGISTRATION_STATES = ['notYet', 'open', 'full', 'ended'] as const;
export type RegistrationState = (typeof REGISTRATION_STATES)[number];

export function availableSeats({ capacity, issued, heldBack }: EventRow): number {
  return capacity - issued - heldBack;
}

export function registrationStateOf(event: EventRow, now: number): RegistrationState {
  if (Math.min(event.endsAt, event.closesAt ?? Infinity) <= now) return 'ended';
  if (event.opensAt !== null && event.opensAt > now) return 'notYet';
  return availableSeats(event) > 0 ? 'open' : 'full';
}

/** The waitlist is served until then. Afterwards, a freed seat is for whoever is at the door. */
export function lineClosesAt({ startsAt, lastStartsAt, closesAt }: EventRow): number {
  return Math.min(lastStartsAt ?? startsAt, closesAt ?? Infinity);
}

type Condition = RawBuilder<SqlBool>;

const hasSeat: Condition = sql`issued + "heldBack" < capacity`;
const hasOpened = (now: number): Condition => sql`("opensAt" is null or "opensAt" <= ${now})`;
const LAST_START = sql`coalesce("lastStartsAt", "startsAt")`;
/** As `lineClosesAt`. */
export const LINE_CLOSES_AT = sql<number>`(case when "closesAt" < ${LAST_START} then "closesAt" else ${LAST_START} end)`;

const hasNotEnded = (now: number): Condition =>
  sql`"endsAt" > ${now} and ("closesAt" is null or "closesAt" > ${now})`;

/** The state is `open` or `notYet`. */
export const isListedAsOpen = (now: number): Condition =>
  sql`(${hasNotEnded(now)} and (not ${hasOpened(now)} or ${hasSeat}))`;
