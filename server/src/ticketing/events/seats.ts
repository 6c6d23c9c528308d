// Every write to an event's seat counts. Each is one statement, and the database refuses to oversell.
import { LIMITS } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import { Refusal } from '../../core/refusal';
import type { EventChanges } from './event-form';
import { availableSeats, takesRegistrations } from './registration-state';
import type { EventRow } from './tables';

/** Takes `count` seats, and throws unless registration is open, nobody waits and that many are free. */
export async function takeSeats(
  trx: Transaction,
  eventId: string,
  count: number,
  now: number,
): Promise<void> {
  await trx
    .updateTable('events')
    .set((eb) => ({ issued: eb('issued', '+', count) }))
    .where('id', '=', eventId)
    .where(takesRegistrations(now))
    .where('waiting', '=', 0)
    .returning('id')
    .executeTakeFirstOrThrow();
}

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

/** Takes a free seat at a locked event, or else a held-back one. */
export async function takeWalkInSeat(trx: Transaction, event: EventRow): Promise<void> {
  if (event.issued === event.capacity) {
    const advice =
      event.waiting > 0
        ? 'The waitlist gets any added seat first, so close registration and then raise the capacity.'
        : 'Raise the capacity to add a walk-in.';
    throw new Refusal(400, `No seat is free or held back. ${advice}`);
  }
  await addToCounts(trx, event.id, { issued: 1, heldBack: availableSeats(event) > 0 ? 0 : -1 });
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
