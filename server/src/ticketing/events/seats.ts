// Every write to an event's seat counts. Each is one statement, and the database refuses to oversell.
import { LIMITS } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Refusal } from '../../core/refusal';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { availableSeats } from './registration-state';
import type { EventRow } from './tables';

/** Moves a locked event's counts up or down, and gives the event as it is afterwards. */
export function addToCounts(
  trx: Transaction,
  eventId: string,
  {
    issued = 0,
    heldBack = 0,
    waiting = 0,
  }: Partial<Pick<EventRow, 'issued' | 'heldBack' | 'waiting'>>,
): Promise<EventRow> {
  return trx
    .updateTable('events')
    .set((eb) => ({
      issued: eb('issued', '+', issued),
      heldBack: eb('heldBack', '+', heldBack),
      waiting: eb('waiting', '+', waiting),
    }))
    .where('id', '=', eventId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Takes free seats at a locked event and, with `heldBackToo`, held-back ones once those are gone. */
export function takeSeats(
  trx: Transaction,
  event: EventRow,
  count: number,
  { heldBackToo }: { heldBackToo: boolean },
): Promise<EventRow> {
  const heldBack = heldBackToo ? Math.min(0, availableSeats(event) - count) : 0;
  return addToCounts(trx, event.id, { issued: count, heldBack });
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
