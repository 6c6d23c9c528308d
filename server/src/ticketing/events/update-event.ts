import { readClub } from '../../core/club/read-club';
import { listChanges } from '../../core/journal/changes';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { removePicture, withStoredPicture } from '../../core/uploads/store-picture';
import { announceChange } from '../announcements/announce-change';
import type { Site } from '../../core/site';
import { serveLine } from '../waitlist/serve-line';
import { COVERS } from './covers';
import type { EventChanges } from './event-form';
import { lockEvent } from './find-events';
import { readQuestions } from './questions';
import { readPlace, readPrice } from './read-details';
import { readSchedule } from './read-schedule';
import { changeSeats } from './seats';
import type { EventRow } from './tables';

/** What a calendar shows of an event. */
const IN_CALENDARS = [
  'title',
  'description',
  'eventType',
  'location',
  'meetingLink',
  'startsAt',
  'endsAt',
] as const;

const FIELDS = [
  'title',
  'description',
  'eventType',
  'location',
  'meetingLink',
  'coverImage',
  'startsAt',
  'endsAt',
  'opensAt',
  'closesAt',
  'priceMinor',
  'currency',
  'capacity',
  'heldBack',
  'questions',
] as const;

/** Applies the fields that were sent, and leaves the others as they are. */
export async function updateEvent(
  site: Site,
  by: Named,
  id: string,
  form: EventChanges,
): Promise<EventRow> {
  const { timeZone } = await readClub(site);

  const save = (coverImage?: string): Promise<{ before: EventRow; after: EventRow }> =>
    site.db.write(async (trx) => {
      const before = await lockEvent(trx, site, id);
      await changeSeats(trx, before, form);
      const after = await trx
        .updateTable('events')
        .set({
          title: form.title,
          description: form.description,
          ...readPlace(form, before),
          ...readSchedule(form, timeZone, before),
          priceMinor: form.price === undefined ? undefined : readPrice(form.price, before.currency),
          questions: readQuestions(form.questions, before),
          coverImage,
          updatedAt: site.now(),
        })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
      if (IN_CALENDARS.some((field) => before[field] !== after[field])) {
        await trx
          .updateTable('events')
          .set({ sequence: before.sequence + 1 })
          .where('id', '=', id)
          .execute();
      }
      await record(trx, site, 'event.changed', {
        by,
        subject: { id, name: before.title },
        changes: listChanges(before, after, FIELDS),
      });

      // Announced first: whoever gets a seat through this edit never knew the old details.
      await announceChange(trx, site, before, after);
      if (before.closesAt !== after.closesAt) await site.db.wakeUps.send(trx, 'event times');
      return { before, after: await serveLine(trx, site, after) };
    });

  if (!form.coverImage) return (await save()).after;
  const { before, after } = await withStoredPicture(site, COVERS, form.coverImage, save);
  await removePicture(site, COVERS, before.coverImage);
  return after;
}
