import { isDrawnCover } from '@foyer-club/shared/internal/rules';
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import type { Floor } from '../../core/floor-type';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { withCopiedPicture } from '../../core/uploads/copy-picture';
import { withStoredPicture } from '../../core/uploads/store-picture';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { makeCreatorHost } from '../staff/change-staff';
import { checkTypesFit } from './check-shape';
import { COVERS, nameDrawnCover } from './covers';
import { renderDescription } from './description';
import type { NewEvent } from './event-form';
import { findEvent } from './find-events';
import { readQuestions } from './questions';
import { readPlace } from './read-details';
import { readSchedule } from './read-schedule';
import { readOffer } from './read-ticket-types';
import { chooseSlug, keepSlug } from './slugs';
import type { EventRow } from './tables';
import { readPublishing } from './visibility';

export async function createEvent(
  site: Site,
  by: Named,
  form: NewEvent,
  floors: readonly Floor[] = [],
): Promise<EventRow> {
  const { timeZone, currency } = await readClub(site);
  const event = {
    id: newId(),
    title: form.title,
    description: form.description,
    descriptionHtml: await renderDescription(by.id ?? '', form.description),
    audience: form.audience ?? 'students',
    ...readPlace(form),
    ...readSchedule(form, timeZone),
    ...readOffer(form, currency, timeZone),
    ...readPublishing(form, { timeZone, now: site.now() }),
    capacity: form.capacity,
    issuedByType: '{}',
    guestsPerHolder: form.guestsPerHolder ?? 0,
    issued: 0,
    heldBack: 0,
    sequence: 0,
    waiting: 0,
    viaPoster: 0,
    viaLink: 0,
    viaSite: 0,
    questions: readQuestions(form.questions),
    createdAt: site.now(),
    updatedAt: site.now(),
  };
  checkTypesFit(event);

  const save = (coverImage: string): Promise<EventRow> =>
    site.db.write(async (trx) => {
      const slug = await chooseSlug(trx, site, event, form.slug);
      await record(trx, site, 'event.created', {
        by,
        subject: { id: event.id, name: event.title },
      });
      await site.db.wakeUps.send(trx, 'event times');
      const saved = await trx
        .insertInto('events')
        .values({ ...event, slug, coverImage })
        .returningAll()
        .executeTakeFirstOrThrow();
      await keepSlug(trx, saved);
      await makeCreatorHost(trx, site, by, saved.id);
      if (form.modulesFrom) {
        for (const floor of floors) await floor.onEventCopied?.(trx, form.modulesFrom, saved.id);
      }
      return saved;
    });
  if (form.coverImage) return withStoredPicture(site, COVERS, form.coverImage, save);
  if (!form.coverFrom) return save(nameDrawnCover(event.title));

  const ifMissing = refuse('cover_gone').at('coverImage');
  const original = await findEvent(site.db.read, form.coverFrom);
  if (!original) throw ifMissing;
  if (isDrawnCover(original.coverImage)) return save(nameDrawnCover(event.title));
  return withCopiedPicture(site, COVERS, { name: original.coverImage, ifMissing }, save);
}
