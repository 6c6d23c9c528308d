// Every write to an event's seat counts. Each is one statement, and the database refuses to oversell.
import type { Via } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Refusal } from '../../core/refusal';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { availableSeats } from './registration-state';
import type { EventRow } from './tables';

const COUNTS = ['issued', 'heldBack', 'waiting', 'viaPoster', 'viaLink', 'viaSite'] as const;

/** Moves a locked event's counts up or down, and gives the event as it is afterwards. */
export function addToCounts(
  trx: Transaction,
  eventId: string,
  added: Partial<Pick<EventRow, (typeof COUNTS)[number]>>,
): Promise<EventRow> {
  return trx
    .updateTable('events')
    .set((eb) =>
      Object.fromEntries(COUNTS.map((count) => [count, eb(count, '+', added[count] ?? 0)])),
    )
    .where('id', '=', eventId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Takes free seats at a locked event and, with `heldBackToo`, held-back ones once those are gone.
 * The same statement counts how their takers came.
 */
export function takeSeats(
  trx: Transaction,
  event: EventRow,
  takers: { via?: Via }[],
  { heldBackToo }: { heldBackToo: boolean },
): Promise<EventRow> {
  const came = (way: Via): number => takers.filter(({ via }) => via === way).length;
  return addToCounts(trx, event.id, {
    issued: takers.length,
    heldBack: heldBackToo ? Math.min(0, availableSeats(event) - takers.length) : 0,
    viaPoster: came('poster'),
    viaLink: came('link'),
    viaSite: came('site'),
  });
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
