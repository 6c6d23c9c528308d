// Every write to an event's seat counts. Each checks and changes them in one statement.
import { LIMITS } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Transaction } from '../database/open-database';
import { Refusal } from '../http/refusal';
import type { EventChanges } from './event-form';
import { takesRegistrations } from './registration-state';
import type { EventRow } from './tables';

/** Takes a seat if registration is open, and then gives the event's price. */
export function takeSeat(
  trx: Transaction,
  eventId: string,
  now: number,
): Promise<Pick<EventRow, 'priceMinor' | 'currency'> | undefined> {
  return trx
    .updateTable('events')
    .set((eb) => ({ issued: eb('issued', '+', 1) }))
    .where('id', '=', eventId)
    .where('deletedAt', 'is', null)
    .where(takesRegistrations(now))
    .returning(['priceMinor', 'currency'])
    .executeTakeFirst();
}

export async function returnSeat(trx: Transaction, eventId: string): Promise<void> {
  await trx
    .updateTable('events')
    .set((eb) => ({ issued: eb('issued', '-', 1) }))
    .where('id', '=', eventId)
    .execute();
}

function wouldOversell(issued: number, capacity: number, available?: number): Refusal {
  const sold = issued === 1 ? '1 ticket is' : `${issued} tickets are`;
  return capacity < issued
    ? Refusal.ofField('capacity', `Capacity cannot be ${capacity}: ${sold} already issued`)
    : Refusal.ofField(
        'availableTickets',
        `Available tickets cannot be ${available}: ${sold} issued out of ${capacity}, which leaves at most ${capacity - issued}`,
      );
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
