import { readClub } from '../../core/club/read-club';
import { lockName } from '../../core/database/dialect';
import type { Reader } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import { SELDOM } from '../../core/job';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { daysOf } from './event-days';
import { subscribedHoldersOf, type Holder } from './holders';
import { reminderMail } from './reminder-mail';

/** How many are queued in one transaction, so that a large event keeps no request waiting. */
const BATCH = 500;

interface ComingEvent {
  id: string;
  title: string;
  startsAt: number;
  day: string;
}

function findUnreminded(db: Reader, { id, startsAt, day }: ComingEvent): Promise<Holder[]> {
  return (
    subscribedHoldersOf(db, id)
      .leftJoin('reminders', 'reminders.ticketId', 'tickets.id')
      // Whoever registered later has only just been sent the ticket.
      .where('tickets.createdAt', '<=', startsAt - DAY)
      .where((eb) => eb('reminders.day', 'is', null).or('reminders.day', '<', day))
      .limit(BATCH)
      .execute()
  );
}

/** Records and queues in one transaction, which is why no restart or second process repeats it. */
function remindBatch(site: Site, event: ComingEvent): Promise<void> {
  return site.db.write(async (trx) => {
    await lockName(trx, site.db, `reminders of ${event.id}`);
    const holders = await findUnreminded(trx, event);
    if (holders.length === 0) return;
    const { day } = event;
    await trx
      .insertInto('reminders')
      .values(holders.map(({ ticketId }) => ({ ticketId, day })))
      .onConflict((conflict) => conflict.column('ticketId').doUpdateSet({ day }))
      .execute();
    const mails = holders.map(({ ticketId, email }) => ({ to: email, payload: { ticketId, day } }));
    await queueMails(trx, site, reminderMail, mails, { id: event.id, name: event.title });
  });
}

/**
 * Queues a reminder for each ticket whose event, or a day of its sessions, starts within a day,
 * unless it has had one. Gives the milliseconds until the next are due.
 */
export async function queueReminders(site: Site): Promise<number> {
  const now = site.now();
  const events = await site.db.read
    .selectFrom('events')
    .select(['id', 'title', 'startsAt', 'sessions'])
    .where('deletedAt', 'is', null)
    .where('endsAt', '>', now)
    .where('startsAt', '<=', now + DAY + SELDOM)
    .execute();
  if (events.length === 0) return SELDOM;

  const { timeZone } = await readClub(site);
  const coming = events
    .flatMap((event) => daysOf(event, timeZone).map((day) => ({ ...event, ...day })))
    .filter(({ startsAt }) => startsAt > now && startsAt <= now + DAY + SELDOM)
    .sort((a, b) => a.startsAt - b.startsAt);
  for (const event of coming) {
    if (event.startsAt > now + DAY) return event.startsAt - DAY - site.now();
    while ((await findUnreminded(site.db.read, event)).length > 0) await remindBatch(site, event);
  }
  return SELDOM;
}
