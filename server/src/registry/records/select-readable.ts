import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import { readTogether } from '../../core/database/read-together';
import type { Site } from '../../core/site';
import { all, not, toSql, type Condition } from './conditions';
import { isInView, type View } from './open-view';
import { mayRead, owns, type Known } from './rules';

/** Some records, and a way to learn how many they are. */
export interface Selection {
  where: Condition;
  count: () => Promise<number>;
}

/** The records of a view that its reader may read. */
export const isReadable = (view: View, known: Known = {}): Condition =>
  all(
    isInView(view, known),
    mayRead(view.collection, view.standing, { ...known, eventId: view.eventId }),
  );

async function countWhere(site: Site, where: Condition): Promise<number> {
  if (where === false) return 0;
  const records = site.db.read.selectFrom('moduleRecords').where(toSql(where));
  return (await readTogether(site, records.select(COUNT.as('count'))))[0]?.count ?? 0;
}

/** As `countWhere`, for a condition on nothing but what tallies keep. */
async function sumTallies(site: Site, where: Condition): Promise<number> {
  const tallies = site.db.read
    .selectFrom('moduleTallies')
    .select(['module', 'collection', 'unmet', 'count', sql`nullif("eventId", '')`.as('eventId')]);
  const sum = site.db.read
    .selectFrom(tallies.as('tallies'))
    .select(sql<number>`coalesce(sum(count), 0)`.as('count'))
    .where(toSql(where));
  return (await readTogether(site, sum))[0]?.count ?? 0;
}

export function selectOwn(view: View): Selection {
  const { site, standing } = view;
  const where = all(owns(standing, {}), isReadable(view, { ownerId: standing.person?.id }));
  return { where, count: () => countWhere(site, where) };
}

/**
 * What a reader may read is what they could of anybody's, and seldom more of their own. Without
 * that, the query does not name them: a whole hall shares it, and tallies give its total.
 */
export async function selectReadable(view: View): Promise<Selection> {
  const { site, filters, eventId } = view;
  const ofAnybody = isReadable(view, { ownerId: null });
  if (ofAnybody === false) return selectOwn(view);

  const ofAll = isReadable(view);
  const textOf = (where: Condition): string => toSql(where).compile(site.db.read).sql;
  const isOwnerAsked = textOf(ofAll) !== textOf(ofAnybody);
  const own = await countWhere(site, isOwnerAsked && all(selectOwn(view).where, not(ofAnybody)));
  const countOthers = filters.size > (eventId ? 1 : 0) ? countWhere : sumTallies;
  return {
    where: own > 0 ? ofAll : ofAnybody,
    count: async () => own + (await countOthers(site, ofAnybody)),
  };
}
