import type { Transaction } from '../../core/database/open-database';
import { addToCounts } from '../events/seats';
import type { Site } from '../../core/site';
import { lockTicketsTo } from '../tickets/revisions';

/** Takes people out of a locked event's line, if they are in it. */
export async function leaveLine(
  trx: Transaction,
  eventId: string,
  userIds: string[],
): Promise<void> {
  const { numDeletedRows } = await trx
    .deleteFrom('waitlist')
    .where('userId', 'in', userIds)
    .where('eventId', '=', eventId)
    .executeTakeFirstOrThrow();
  if (numDeletedRows) await addToCounts(trx, eventId, { waiting: -Number(numDeletedRows) });
}

/** For a locked user who is about to be deleted or to become a scanner. */
export async function leaveEveryLine(trx: Transaction, site: Site, userId: string): Promise<void> {
  const places = await trx
    .selectFrom('waitlist')
    .select('eventId')
    .where('userId', '=', userId)
    .orderBy('eventId')
    .execute();
  for (const { eventId } of places) {
    await lockTicketsTo(trx, site, eventId);
    await leaveLine(trx, eventId, [userId]);
  }
}

/** Empties a locked event's line. */
export async function clearLine(trx: Transaction, eventId: string): Promise<void> {
  const { numDeletedRows } = await trx
    .deleteFrom('waitlist')
    .where('eventId', '=', eventId)
    .executeTakeFirstOrThrow();
  await addToCounts(trx, eventId, { waiting: -Number(numDeletedRows) });
}
