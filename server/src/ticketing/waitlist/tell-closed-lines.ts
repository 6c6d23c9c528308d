import { sql, type SqlBool } from 'kysely';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { findEvent } from '../events/find-events';
import { LINE_CLOSES_AT, lineClosesAt } from '../events/registration-state';
import { lockTicketsTo } from '../tickets/revisions';
import { lineClosedMail } from './mails';
import { peopleInLine } from './waiters';

/** Those who were told before a line was reopened are told again. */
const isUntold = sql<SqlBool>`("toldAt" is null or "toldAt" < ${LINE_CLOSES_AT})`;

function tellLine(site: Site, eventId: string): Promise<void> {
  return site.db.write(async (trx) => {
    await lockTicketsTo(trx, site, eventId);
    const event = await findEvent(trx, eventId);
    const now = site.now();
    if (!event || lineClosesAt(event) > now) return;

    const untold = await peopleInLine(trx, eventId)
      .innerJoin('events', 'events.id', 'waitlist.eventId')
      .where(isUntold)
      .execute();
    await trx.updateTable('waitlist').set({ toldAt: now }).where('eventId', '=', eventId).execute();
    const mails = untold.map(({ email, userId }) => ({ to: email, payload: { eventId, userId } }));
    await queueMails(trx, site, lineClosedMail, mails);
  });
}

/**
 * Tells whoever still waits in a line that has closed, once. They stay in it, in case it reopens.
 * Gives the milliseconds until the next line closes.
 */
export async function tellClosedLines(site: Site): Promise<number> {
  const lines = await site.db.read
    .selectFrom('events')
    .select(['id', LINE_CLOSES_AT.as('at')])
    .where('endsAt', '>', site.now())
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('waitlist')
          .select('turn')
          .whereRef('eventId', '=', 'events.id')
          .where(isUntold),
      ),
    )
    .orderBy('at')
    .execute();
  for (const { id, at } of lines) {
    if (at > site.now()) return at - site.now();
    await tellLine(site, id);
  }
  return Infinity;
}
