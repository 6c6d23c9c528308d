// Every write to an event's seat counts, each under its lock. The database refuses to oversell it.
import { FIRST_TICKET_TYPE, type Via } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Refusal } from '../../core/refusal';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { availableSeats } from './registration-state';
import type { EventRow } from './tables';
import { issuedOf, roomIn, ticketTypesOf } from './ticket-types';

const COUNTS = ['issued', 'heldBack', 'waiting', 'viaPoster', 'viaLink', 'viaSite'] as const;

type Typed = { ticketTypeId: string };

/** `issuedByType` with one more or one less for each ticket. */
function countByType({ issuedByType }: EventRow, tickets: Typed[], step: 1 | -1): string {
  const counts = new Map(Object.entries(JSON.parse(issuedByType) as Record<string, number>));
  for (const { ticketTypeId: id } of tickets) {
    if (id !== FIRST_TICKET_TYPE) counts.set(id, (counts.get(id) ?? 0) + step);
  }
  return JSON.stringify(Object.fromEntries([...counts].filter(([, count]) => count > 0)));
}

/** An event's available seats on paper, for deciding who of several gets one before any is taken. */
export class Seats {
  /** The event as it would be by now. */
  event: EventRow;

  constructor(event: EventRow) {
    this.event = event;
  }

  fit(ticketTypeId: string, count: number): boolean {
    const type = ticketTypesOf(this.event).find(({ id }) => id === ticketTypeId);
    return type !== undefined && roomIn(this.event, type) >= count;
  }

  /** Takes all of them or, giving false, none. */
  take(ticketTypeId: string, count: number): boolean {
    if (!this.fit(ticketTypeId, count)) return false;
    const issuedByType = countByType(this.event, Array<Typed>(count).fill({ ticketTypeId }), 1);
    this.event = { ...this.event, issued: this.event.issued + count, issuedByType };
    return true;
  }
}

/** Moves a locked event's counts up or down, and gives the event as it is afterwards. */
export function addToCounts(
  trx: Transaction,
  eventId: string,
  added: Partial<Pick<EventRow, (typeof COUNTS)[number]>>,
  issuedByType?: string,
): Promise<EventRow> {
  return trx
    .updateTable('events')
    .set((eb) => ({
      ...Object.fromEntries(COUNTS.map((count) => [count, eb(count, '+', added[count] ?? 0)])),
      issuedByType,
    }))
    .where('id', '=', eventId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

function checkRoom(event: EventRow, tickets: Typed[], free: number): void {
  if (tickets.length > free) throw refuse('not_enough_seats', { wanted: tickets.length, free });
  for (const { id, name, quota = Infinity } of ticketTypesOf(event)) {
    const wanted = tickets.filter(({ ticketTypeId }) => ticketTypeId === id).length;
    const left = quota - issuedOf(event, id);
    if (wanted > left) throw refuse('not_enough_of_type', { name, wanted, free: left });
  }
}

/**
 * Takes free seats at a locked event and, with `heldBackToo`, held-back ones once those are gone.
 * No quota is ever passed. The same statement counts how people came.
 */
export async function takeSeats(
  trx: Transaction,
  event: EventRow,
  tickets: Typed[],
  { heldBackToo, vias }: { heldBackToo: boolean; vias: Via[] },
): Promise<EventRow> {
  const available = availableSeats(event);
  checkRoom(event, tickets, available + (heldBackToo ? event.heldBack : 0));
  const came = (way: Via): number => vias.filter((via) => via === way).length;
  const added = {
    issued: tickets.length,
    heldBack: Math.min(0, available - tickets.length),
    viaPoster: came('poster'),
    viaLink: came('link'),
    viaSite: came('site'),
  };
  const after = await addToCounts(trx, event.id, added, countByType(event, tickets, 1));
  if (after.issued !== event.issued + tickets.length) {
    throw new Error('Seats were taken from an event that had changed since it was read.');
  }
  return after;
}

/** Gives back the seats of a locked event's voided tickets. */
export function freeSeats(trx: Transaction, event: EventRow, tickets: Typed[]): Promise<EventRow> {
  return addToCounts(trx, event.id, { issued: -tickets.length }, countByType(event, tickets, -1));
}

function wouldOversell(issued: number, capacity: number, available?: number): Refusal {
  return capacity < issued
    ? refuse('capacity_below_issued', { issued, capacity }).at('capacity')
    : refuse('available_above_capacity', { issued, capacity, available }).at('availableTickets');
}

/**
 * Sets the capacity, or the seats on offer by holding back the rest. A lower capacity takes
 * held-back seats once the available ones are gone, and never an issued one.
 */
export async function changeSeats(
  trx: Transaction,
  event: EventRow,
  { capacity = event.capacity, availableTickets }: EventChanges,
): Promise<void> {
  const unsold = sql<number>`(${capacity} - issued)`;
  // Any larger number is refused just the same, and might not fit the database's integers.
  const available = Math.min(availableTickets ?? 0, LIMITS.eventCapacity + 1);
  const heldBack =
    availableTickets === undefined
      ? sql<number>`case when "heldBack" < ${unsold} then "heldBack" else ${unsold} end`
      : sql<number>`${unsold} - ${available}`;

  const { numUpdatedRows } = await trx
    .updateTable('events')
    .set({ capacity, heldBack })
    .where('id', '=', event.id)
    .where(unsold, '>=', available)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw wouldOversell(event.issued, capacity, availableTickets);
}
