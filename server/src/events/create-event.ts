import { readClub } from '../club/read-club';
import { newId } from '../database/new-id';
import { withStoredPicture } from '../images/store-picture';
import type { Site } from '../site';
import { COVERS } from './covers';
import type { NewEvent } from './event-form';
import { readPlace, readPrice } from './read-details';
import { readSchedule } from './read-schedule';
import type { EventRow } from './tables';

export async function createEvent(site: Site, form: NewEvent): Promise<EventRow> {
  const { timeZone, currency } = await readClub(site);
  const event = {
    id: newId(),
    title: form.title,
    description: form.description,
    ...readPlace(form),
    ...readSchedule(form, timeZone),
    priceMinor: readPrice(form.price, currency),
    currency,
    capacity: form.capacity,
    issued: 0,
    heldBack: 0,
    createdAt: site.now(),
    updatedAt: site.now(),
  };

  return withStoredPicture(site, COVERS, form.coverImage, (coverImage) =>
    site.db.write((trx) =>
      trx
        .insertInto('events')
        .values({ ...event, coverImage })
        .returningAll()
        .executeTakeFirstOrThrow(),
    ),
  );
}
