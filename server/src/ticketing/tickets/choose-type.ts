import type { Refusal } from '../../core/refusal';
import { availableSeats } from '../events/registration-state';
import type { EventRow } from '../events/tables';
import {
  issuedOf,
  roomIn,
  stateOfType,
  ticketTypesOf,
  typesOpenedBy,
  type TicketType,
} from '../events/ticket-types';
import { refuse } from '../refusals';
import type { Applicant } from './applicant';

/** Which type somebody asks for. */
export interface TypeWish {
  ticketTypeId?: string;
  code?: string;
}

type Typed = Pick<EventRow, 'ticketTypes' | 'priceMinor'>;

export const findType = (event: Typed, typeId: string): TicketType | undefined =>
  ticketTypesOf(event).find(({ id }) => id === typeId);

export function getType(event: Typed, typeId: string): TicketType {
  const type = findType(event, typeId);
  if (!type) throw refuse('ticket_type_not_found').at('ticketTypeId');
  return type;
}

/** Undefined for a type that has no name, or is gone. */
export const typeNameOf = (row: Typed & { ticketTypeId: string }): string | undefined =>
  findType(row, row.ticketTypeId)?.name || undefined;

const admits = ({ audience }: TicketType, { isGuest }: Applicant): boolean =>
  !isGuest || audience !== 'students';

const BEST_FIRST = ['open', 'full', 'notYet', 'ended'] as const;

/**
 * The type that somebody named or else the first that gives them `seats` tickets at once. If none
 * does, the one that comes nearest, so that they are refused for its reason.
 */
export function chooseType(
  event: EventRow,
  applicant: Applicant,
  { ticketTypeId, code }: TypeWish,
  { seats, now }: { seats: number; now: number },
): TicketType {
  if (applicant.isGuest && event.audience !== 'anyone') throw refuse('students_only');
  const opened = code ? typesOpenedBy(event, code).map(({ id }) => id) : [];
  const shown = ticketTypesOf(event).filter((type) => !type.code || opened.includes(type.id));
  const asked = shown.filter(({ id, needsApproval }) =>
    ticketTypeId === undefined ? !needsApproval : id === ticketTypeId,
  );
  if (asked.length === 0) {
    const code = ticketTypeId === undefined ? 'ticket_type_required' : 'ticket_type_not_found';
    throw refuse(code).at('ticketTypeId');
  }

  const rank = (type: TicketType): number =>
    2 * BEST_FIRST.indexOf(stateOfType(event, type, now)) + Number(roomIn(event, type) < seats);
  const [best] = asked.filter((type) => admits(type, applicant)).sort((a, b) => rank(a) - rank(b));
  if (!best) throw refuse('ticket_type_students_only');
  return best;
}

/** The type that a host named, whatever its times, code or approval, or else the plainest with room. */
export function chooseTypeAsHost(event: EventRow, now: number, ticketTypeId?: string): TicketType {
  if (ticketTypeId !== undefined) return getType(event, ticketTypeId);
  const rank = ({ id, quota = Infinity, ...type }: TicketType): number =>
    4 * Number(issuedOf(event, id) >= quota) +
    2 * Number(Boolean(type.code ?? type.needsApproval)) +
    Number((type.opensAt ?? 0) > now || (type.closesAt ?? Infinity) <= now);
  return ticketTypesOf(event).reduce((best, type) => (rank(type) < rank(best) ? type : best));
}

/** Refuses a type outside its own sale times, or the event's. */
export function checkOnSale(event: EventRow, type: TicketType, now: number): void {
  const { name, opensAt = 0, closesAt = Infinity } = type;
  const state = stateOfType(event, type, now);
  if (state === 'notYet') {
    throw opensAt > now ? refuse('sale_not_begun', { name }) : refuse('registration_not_open');
  }
  if (state === 'ended') {
    throw closesAt <= now ? refuse('sale_ended', { name }) : refuse('registration_ended');
  }
}

/** For somebody who wants more seats of a type than it has. */
export function whyNoRoom(event: EventRow, type: TicketType, wanted: number): Refusal {
  const free = roomIn(event, type);
  if (free > 0) return refuse('not_enough_seats', { wanted, free });
  return availableSeats(event) > 0
    ? refuse('ticket_type_full', { name: type.name })
    : refuse('event_full');
}
