import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import type { Actor } from '../../core/http/callers';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { bySessionThenPast } from '../events/find-events';
import type { EventRow } from '../events/tables';

/** A page of the events that somebody runs, in any state, whose title or place has every word of `q`. */
export async function listOwnEvents(
  site: Site,
  actor: Actor,
  { q = '', page = 1 }: { q?: string; page?: number },
): Promise<{ events: EventRow[]; total: number }> {
  const { order } = await bySessionThenPast(site.db.read, site.now());
  const inOrder = site.db.read
    .selectFrom('events')
    .where('deletedAt', 'is', null)
    .orderBy(sql`${order}, id`);
  const words = foldForSearch(q).split(/\s+/).filter(Boolean);
  // A club has few enough events to sift here, where letters of any script can be folded.
  const ids = (await inOrder.select(['id', 'title', 'location']).execute())
    .filter(({ id }) => can(actor, 'event:manage', { eventId: id }))
    .filter(({ title, location }) =>
      words.every((word) => foldForSearch(`${title} ${location}`).includes(word)),
    )
    .map(({ id }) => id);

  const shown = ids.slice((page - 1) * PAGE_SIZES.myEvents, page * PAGE_SIZES.myEvents);
  const events = shown.length ? await inOrder.selectAll().where('id', 'in', shown).execute() : [];
  return { events, total: ids.length };
}
