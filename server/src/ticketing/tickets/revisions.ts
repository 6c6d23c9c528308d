// Doors ask for the tickets whose revision is past the highest that they have seen. An event's
// tickets change under its lock, so revisions commit in order and none can appear behind a door.
import { sql, type RawBuilder } from 'kysely';
import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockUser } from '../../accounts/users/find-user';
import type { EventRow } from '../events/tables';
import type { TicketRow } from './tables';

/** Comes before any change to an event's tickets. Unlike `lockEvent`, it takes a deleted event too. */
export function lockTicketsTo(
  trx: Transaction,
  site: Site,
  eventId: string,
): Promise<Pick<EventRow, 'sessions'> | undefined> {
  return trx
    .selectFrom('events')
    .select('sessions')
    .where('id', '=', eventId)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirst();
}

/** The `revision` for a ticket that is new or changing. Its event must be locked already. */
export function nextRevision(eventId: string): RawBuilder<number> {
  return sql`(select coalesce(max(revision), 0) + 1 from tickets where "eventId" = ${eventId})`;
}

/** Makes doors fetch a ticket again. Its event must be locked already. */
export async function reviseTicket(
  trx: Transaction,
  { id, eventId }: Pick<TicketRow, 'id' | 'eventId'>,
): Promise<void> {
  await trx
    .updateTable('tickets')
    .set({ revision: nextRevision(eventId) })
    .where('id', '=', id)
    .execute();
}

/** As `reviseTicket`, for each of an event's used tickets. */
export async function reviseUsedTickets(trx: Transaction, eventId: string): Promise<void> {
  await trx
    .updateTable('tickets')
    .set({ revision: await readNextRevision(trx, eventId) })
    .where('eventId', '=', eventId)
    .where('checkInId', 'is not', null)
    .execute();
}

/** As `nextRevision`, read once for many tickets. */
export async function readNextRevision(trx: Transaction, eventId: string): Promise<number> {
  const query = trx.selectNoFrom(nextRevision(eventId).as('revision'));
  return (await query.executeTakeFirstOrThrow()).revision;
}

/**
 * Comes before deleting or renaming a user. A door's list names each ticket's holder and who
 * admitted them, so it must fetch those tickets again.
 */
export async function reviseTicketsNaming(
  trx: Transaction,
  site: Site,
  userId: string,
): Promise<void> {
  // Waits for their registration or scan that is under way, and holds off any other.
  await lockUser(trx, site, userId);

  const named = trx
    .selectFrom('tickets')
    .select('id')
    .where('userId', '=', userId)
    .union(
      trx
        .selectFrom('checkIns')
        .select('ticketId as id')
        .$castTo<{ id: string }>()
        .where('scannerId', '=', userId),
    );
  // In one order for everybody, so that two of these cannot each wait for the other's event.
  // A place in line or an application may become a ticket at any moment: one statement reads all.
  const events = await trx
    .selectFrom('tickets')
    .select('eventId')
    .where('id', 'in', named)
    .union(trx.selectFrom('waitlist').select('eventId').where('userId', '=', userId))
    .union(trx.selectFrom('applications').select('eventId').where('userId', '=', userId))
    .orderBy('eventId')
    .execute();

  for (const { eventId } of events) {
    await lockTicketsTo(trx, site, eventId);
    await trx
      .updateTable('tickets')
      .set({ revision: nextRevision(eventId) })
      .where('eventId', '=', eventId)
      .where('id', 'in', named)
      .execute();
  }
}
