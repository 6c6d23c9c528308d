import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { findModules } from '../events/event-modules';
import { clubEvent, presentEvent } from '../events/event-replies';
import { priceNow } from '../tickets/agreed-price';
import {
  applicationStanding,
  namedType,
  presentStanding,
  presentType,
} from '../tickets/ticket-replies';
import { guestNamesOf } from './find-applications';

export const ownApplication = applicationStanding
  .extend({
    ticketType: namedType.optional(),
    guests: z.array(z.object({ name: z.string() })),
    price: z.number().describe('What each ticket would cost, in major units.'),
    currency: z.string(),
    createdAt: z.iso.datetime(),
    event: clubEvent,
  })
  .meta({ id: 'OwnApplication' });

/** Somebody's pending and declined applications to events that are not over, soonest first. */
export async function listOwnApplications(
  { db, now }: Site,
  userId: string,
): Promise<z.output<typeof ownApplication>[]> {
  const own = db.read
    .selectFrom('applications')
    .where('userId', '=', userId)
    .where('status', '!=', 'approved');
  const applications = await own.selectAll().execute();
  const events = await db.read
    .selectFrom('events')
    .selectAll()
    .where('id', 'in', own.select('eventId'))
    .where('endsAt', '>', now())
    .orderBy('startsAt')
    .orderBy('id')
    .execute();

  const modulesOf = await findModules(
    db.read,
    events.map(({ id }) => id),
  );
  return events.flatMap((event) => {
    const application = applications.find(({ eventId }) => eventId === event.id);
    const standing = presentStanding(application);
    if (!application || !standing) return [];
    const { priceMinor, currency } = priceNow(event, application);
    return {
      ...standing,
      ticketType: presentType({ ...event, ticketTypeId: application.ticketTypeId }),
      guests: guestNamesOf(application).map((name) => ({ name })),
      price: toMajorUnits(priceMinor, currency),
      currency,
      createdAt: toIso(application.createdAt),
      event: { ...presentEvent(event, now()), modules: modulesOf(event.id) },
    };
  });
}
