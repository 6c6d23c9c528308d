import { removePicture } from '../images/store-picture';
import type { Site } from '../site';
import { voidTicketsTo } from '../tickets/void-tickets';
import { clearLine } from '../waitlist/leave-line';
import { COVERS } from './covers';
import { lockEvent } from './find-events';

export async function deleteEvent(site: Site, id: string): Promise<void> {
  const { coverImage } = await site.db.write(async (trx) => {
    const event = await lockEvent(trx, site, id);
    await trx.updateTable('events').set({ deletedAt: site.now() }).where('id', '=', id).execute();
    await voidTicketsTo(trx, site, event);
    await clearLine(trx, id);
    return event;
  });
  await removePicture(site, COVERS, coverImage);
}
