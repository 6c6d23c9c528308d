import type { Transaction } from '../../core/database/open-database';
import type { Floor } from '../../core/floor-type';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { removePicture } from '../../core/uploads/store-picture';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { clearApplications } from '../applications/store-applications';
import { eventCancelledMail } from '../tickets/event-cancelled-mail';
import { voidTicketsTo } from '../tickets/void-tickets';
import { clearLine } from '../waitlist/leave-line';
import { COVERS } from './covers';
import { lockEvent } from './find-events';

async function tellLine(trx: Transaction, site: Site, eventId: string): Promise<void> {
  const waiting = await trx
    .selectFrom('waitlist')
    .innerJoin('users', 'users.id', 'waitlist.userId')
    .select('users.email')
    .where('eventId', '=', eventId)
    .execute();
  const mails = waiting.map(({ email }) => ({ to: email, payload: { eventId, wasWaiting: true } }));
  await queueMails(trx, site, eventCancelledMail, mails);
}

export async function deleteEvent(
  site: Site,
  by: Named,
  id: string,
  floors: readonly Floor[],
): Promise<void> {
  const { coverImage } = await site.db.write(async (trx) => {
    const event = await lockEvent(trx, site, id);
    await trx.updateTable('events').set({ deletedAt: site.now() }).where('id', '=', id).execute();
    await voidTicketsTo(trx, site, event);
    if (event.endsAt > site.now()) await tellLine(trx, site, id);
    await clearLine(trx, id);
    await clearApplications(trx, site, event);
    for (const floor of floors) await floor.onEventDeleted?.(trx, id, site);
    await record(trx, site, 'event.deleted', {
      by,
      subject: { id, name: event.title },
      changes: event.issued > 0 ? [{ field: 'ticketsCancelled', to: String(event.issued) }] : [],
    });
    return event;
  });
  await removePicture(site, COVERS, coverImage);
}
