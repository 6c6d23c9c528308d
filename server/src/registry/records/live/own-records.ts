// What owning a record can change about a reader's reply, which is all that a stand-in lacks.
import type { Who } from '@foyer-club/shared/internal/rules';
import { inBatches } from '../../../core/database/in-batches';
import type { Site } from '../../../core/site';
import type { Collection } from '../collection';
import { mayRead, mayReadField, mayReadOwner } from '../rules';
import type { Standing } from '../standing';
import type { RecordRow } from '../tables';

type Facts = Pick<RecordRow, 'eventId' | 'unmet'>;

/** Every bit: a record that `readWhen` hides as far as it can. */
export const MOST_HIDDEN = -1;

const MOST_ROWS = 2000;

const findTogether = inBatches(async (site, ownerIds: string[], key) => {
  const [module, collection, eventId] = JSON.parse(key) as [string, string, string | null];
  const owned = site.db.read
    .selectFrom('moduleRecords')
    .selectAll()
    .where('module', '=', module)
    .where('collection', '=', collection)
    .where('ownerId', 'in', ownerIds)
    .orderBy('ownerId')
    .orderBy('createdAt')
    .orderBy('id')
    .limit(MOST_ROWS);
  const rows = await (eventId ? owned.where('eventId', '=', eventId) : owned).execute();
  return ownerIds.map((id) =>
    rows.length < MOST_ROWS ? rows.filter(({ ownerId }) => ownerId === id) : undefined,
  );
});

/** Oldest first, at one event or else at any. Undefined when there are too many to look through. */
export const findOwnRecords = (
  site: Site,
  { module, name }: Collection,
  ownerId: string,
  eventId: string | null | undefined,
): Promise<RecordRow[] | undefined> =>
  findTogether(site, ownerId, JSON.stringify([module.name, name, eventId]));

/** Whether somebody is shown more of such a record when it is their own. */
export function showsOwnerMore(collection: Collection, standing: Standing, facts: Facts): boolean {
  function sight(ownerId: string | null): string {
    const known = { eventId: facts.eventId, unmet: facts.unmet, ownerId };
    return [
      mayRead(collection, standing, known),
      mayReadOwner(collection, standing, known),
      ...[...collection.fields.keys()].map((field) =>
        mayReadField(collection, field, standing, known),
      ),
    ]
      .map((may) => may === true)
      .join();
  }
  return sight(standing.person?.id ?? null) !== sight(null);
}

const namesOwner = (rule: readonly Who[] = []): boolean => rule.includes('owner');

/** Whether its totals can hold a record only because it is the reader's own. */
export const countsByOwner = ({ counts, fields }: Collection): boolean =>
  namesOwner(counts?.read) || (counts?.by ?? []).some((by) => namesOwner(fields.get(by)?.read));

/** Whether one's own records can use up `unique` or `limit` whatever the next one's fields are. */
export const isRationedByOwner = ({ unique, limit, eventField }: Collection): boolean =>
  [unique, limit?.by].some(
    (by) => by?.includes('owner') && by.every((field) => field === 'owner' || field === eventField),
  );

/** A read across events can find an unlisted event through one's own record alone. */
export const isAtOtherEvent = ({ holder }: Standing, { eventId }: Facts): boolean =>
  eventId !== null && !holder.includes(eventId);
