import { isDrawnCover } from '@foyer-club/shared/internal/rules';
import { readClub } from '../../core/club/read-club';
import { askFirst } from '../../core/edits/review';
import { listChanges } from '../../core/journal/changes';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { removePicture, withStoredPicture } from '../../core/uploads/store-picture';
import { announceChange } from '../announcements/announce-change';
import { fileEarlierScans } from '../door/choose-session';
import { admitApplicants } from '../applications/admit-applicants';
import type { Site } from '../../core/site';
import { removeGuests } from '../waitlist/remove-guests';
import { serveLine } from '../waitlist/serve-line';
import { checkNobodyIsStranded, checkTypesFit } from './check-shape';
import { COVERS, nameDrawnCover } from './covers';
import { renderDescription } from './description';
import type { EventChanges } from './event-form';
import { findConsequences } from './find-consequences';
import { getEvent, lockEvent } from './find-events';
import { mergeEvent } from './merge-event';
import { readQuestions } from './questions';
import { readPlace } from './read-details';
import { readSchedule } from './read-schedule';
import { changeOffer } from './read-ticket-types';
import { replaceQuestions } from './replace-questions';
import { changeSeats } from './seats';
import { chooseSlug, keepSlug, slugAskedFor } from './slugs';
import type { EventRow } from './tables';
import { isDraft, readPublishing, visibilityOf } from './visibility';

/** What a calendar shows of an event. */
const IN_CALENDARS = [
  'title',
  'description',
  'eventType',
  'location',
  'meetingLink',
  'startsAt',
  'endsAt',
  'sessions',
] as const;

const FIELDS = [
  'title',
  'slug',
  'audience',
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
  'ticketTypes',
  'sessions',
  'visibility',
  'publishAt',
  'guestsPerHolder',
] as const;

/** Without what changes by itself. */
const inJournal = (event: EventRow, now: number): EventRow => ({
  ...event,
  coverImage: isDrawnCover(event.coverImage) ? '' : event.coverImage,
  visibility: visibilityOf(event, now),
  publishAt: isDraft(event, now) ? event.publishAt : null,
});

/** Applies the fields that were sent, and leaves the others as they are. */
export async function updateEvent(
  site: Site,
  by: Named,
  id: string,
  form: EventChanges,
): Promise<EventRow> {
  const { timeZone, currency } = await readClub(site);
  const descriptionHtml = await renderDescription(by.id ?? '', form.description);

  const save = (cover?: string): Promise<{ before: EventRow; after: EventRow }> =>
    site.db.write(async (trx) => {
      const before = await lockEvent(trx, site, id);
      const now = site.now();
      const changes = mergeEvent(form, before, { stored: cover, timeZone, now });
      const { questions, replaced } = await replaceQuestions(trx, before, changes.questions);
      await changeSeats(trx, before, changes);
      const asked = slugAskedFor(changes, before, now);
      const slug = asked && (await chooseSlug(trx, site, before, asked));
      const { title = before.title, description = before.description } = changes;
      const picture = changes.cover ?? before.coverImage;
      const after = await trx
        .updateTable('events')
        .set({
          title,
          slug,
          // One that was saved as plain text stays so until it is changed.
          ...(description !== before.description && { description, descriptionHtml }),
          audience: changes.audience,
          ...readPlace(changes, before),
          ...readSchedule(changes, timeZone, before),
          ...changeOffer({ ...changes, base: form.base }, before, { currency, timeZone, now }),
          ...readPublishing(changes, { timeZone, now }, before),
          guestsPerHolder: changes.guestsPerHolder,
          questions: readQuestions(questions, before),
          coverImage: isDrawnCover(picture) ? nameDrawnCover(title, before.coverImage) : picture,
          updatedAt: now,
        })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
      checkTypesFit(after);
      await checkNobodyIsStranded(trx, before, after, now);
      const guests = await removeGuests(trx, site, by, before, after);
      if (slug) await keepSlug(trx, after);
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
        changes: listChanges(inJournal(before, now), inJournal(after, now), FIELDS),
      });

      await fileEarlierScans(trx, before, after);
      // Announced first: whoever gets a seat through this edit never knew the old details.
      const announced = await announceChange(trx, site, before, after);
      if (before.closesAt !== after.closesAt) await site.db.wakeUps.send(trx, 'event times');
      const served = await serveLine(trx, site, await getEvent(trx, id));
      const seated = served.issued - before.issued;
      const saved = { before, seated, ...(await admitApplicants(trx, site, before, served)) };
      await askFirst(form, () =>
        findConsequences(trx, { ...saved, changes, announced, replaced, guests, timeZone, now }),
      );
      return saved;
    });

  if (!form.coverImage) {
    const { before, after } = await save();
    if (isDrawnCover(after.coverImage) && !isDrawnCover(before.coverImage)) {
      await removePicture(site, COVERS, before.coverImage);
    }
    return after;
  }
  const { before, after, cover } = await withStoredPicture(
    site,
    COVERS,
    form.coverImage,
    async (cover) => ({ ...(await save(cover)), cover }),
  );
  // The editor may have chosen to keep somebody else's picture.
  await removePicture(site, COVERS, after.coverImage === cover ? before.coverImage : cover);
  return after;
}
