// A slug that an event has ever had stays that event's, since it may be on a wall somewhere.
import { firstFreeSlug, suggestSlug } from '@foyer-club/shared/internal/rules';
import { lockName } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';

/** The slug that an event is to have: the one asked for, or else a free one from its title. */
export async function chooseSlug(
  trx: Transaction,
  site: Site,
  event: { id: string; title: string },
  asked?: string,
): Promise<string> {
  await lockName(trx, site.db, 'event slugs');
  const wanted = asked ?? suggestSlug(event.title);
  const others = await trx
    .selectFrom('eventSlugs')
    .select('slug')
    .where('slug', 'like', `${wanted}%`)
    .where('eventId', '<>', event.id)
    .execute();
  const free = firstFreeSlug(wanted, new Set(others.map(({ slug }) => slug)));
  if (asked && free !== asked) throw refuse('slug_taken', { slug: asked, free }).at('slug');
  return free;
}

/** Follows `chooseSlug` in its transaction, once the event is stored. */
export async function keepSlug(
  trx: Transaction,
  { id, slug }: { id: string; slug: string },
): Promise<void> {
  await trx
    .insertInto('eventSlugs')
    .values({ slug, eventId: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The event that has or had this slug, unless it is deleted. */
export function findBySlug(db: Reader, slug: string): Promise<{ id: string } | undefined> {
  return db
    .selectFrom('eventSlugs')
    .innerJoin('events', 'events.id', 'eventSlugs.eventId')
    .select('events.id')
    .where('eventSlugs.slug', '=', slug)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}
