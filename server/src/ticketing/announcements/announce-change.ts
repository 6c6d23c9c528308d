import type { Transaction } from '../../core/database/open-database';
import type { EventRow } from '../events/tables';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { eventChangedMail } from './event-changed-mail';
import { holdersOf } from './holders';

/** Follows every edit of a locked event: its holders learn of a new time or place. */
export async function announceChange(
  trx: Transaction,
  site: Site,
  before: EventRow,
  after: EventRow,
): Promise<void> {
  const differs = (...columns: (keyof EventRow)[]): boolean =>
    columns.some((column) => before[column] !== after[column]);
  const newTime = differs('startsAt', 'endsAt');
  const newPlace = differs('eventType', 'location', 'meetingLink');

  if (newTime) await site.db.wakeUps.send(trx, 'event times');

  const isHistory = Math.max(before.endsAt, after.endsAt) <= site.now();
  if (isHistory || (!newTime && !newPlace)) return;

  const { startsAt, endsAt, eventType, location } = before;
  const change = { newTime, newPlace, was: { startsAt, endsAt, eventType, location } };
  const holders = await holdersOf(trx, after.id).execute();
  const mails = holders.map(({ email, ticketId }) => ({
    to: email,
    payload: { ticketId, ...change },
  }));
  await queueMails(trx, site, eventChangedMail, mails);
}
