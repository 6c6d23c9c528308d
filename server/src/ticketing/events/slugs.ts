// A slug that an event has ever had stays that event's, since it may be on a wall somewhere.
import { firstFreeSlug, suggestSlug } from '@foyer-club/shared/internal/rules';
import { lockName } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import { randomHex } from '../../core/random-hex';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { EventRow } from './tables';
import { isListed } from '../../core/policies/published-events';
import { isDraft } from './visibility';

const SECRET = /-[\da-f]{12}$/;

const withSecret = (words: string): string =>
  `${words.slice(0, 27).replace(/-$/, '')}-${randomHex(6)}`;

/** The slug that an edit asks for. A draft's can be guessed, so it gains a secret if the event is to be unlisted. */
export function slugAskedFor(
  { slug, visibility }: Partial<Pick<EventRow, 'slug' | 'visibility'>>,
  before: EventRow,
  now: number,
): string | undefined {
  if (slug && slug !== before.slug) return slug;
  const needsSecret =
    visibility === 'unlisted' && isDraft(before, now) && !SECRET.test(before.slug);
  return needsSecret ? withSecret(before.slug) : undefined;
}

/** The slug that an event is to have: the one asked for, or else a free one from its title. */
export async function chooseSlug(
  trx: Transaction,
  site: Site,
  event: Pick<EventRow, 'id' | 'title' | 'visibility'>,
  asked?: string,
): Promise<string> {
  await lockName(trx, site.db, 'event slugs');
  const words = suggestSlug(event.title);
  const wanted = asked ?? (event.visibility === 'unlisted' ? withSecret(words) : words);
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

/** The event that has or had this slug, unless it is deleted or a draft. An unlisted one answers only to its present slug. */
export function findBySlug(
  db: Reader,
  slug: string,
  now: number,
): Promise<{ id: string } | undefined> {
  return db
    .selectFrom('eventSlugs')
    .innerJoin('events', 'events.id', 'eventSlugs.eventId')
    .select('events.id')
    .where('eventSlugs.slug', '=', slug)
    .where('deletedAt', 'is', null)
    .where((eb) => eb.or([isListed(now), eb.and({ visibility: 'unlisted', 'events.slug': slug })]))
    .executeTakeFirst();
}
