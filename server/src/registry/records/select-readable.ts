import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import { preferIndex } from '../../core/database/dialect';
import { readTogether } from '../../core/database/read-together';
import type { Site } from '../../core/site';
import { all, isAmong, not, toSql, type Condition } from './conditions';
import { isIn } from './field-sql';
import { isInView, type View } from './open-view';
import { mayRead, mayReadField, owns, type Known } from './rules';
import { EVERY_RECORD, indexedValue, withValue, type Source } from './value-index';

/** An event with less than this of its collection is quicker to read whole than to find in the index. */
const LEAST_SHARE = 1 / 40;

export interface Records {
  from: Source;
  where: Condition;
}

/** Some records, and a way to learn how many they are. */
export interface Selection extends Records {
  count: () => Promise<number>;
  /** Whether nothing narrows them so far that the index of values is of no use in sorting them. */
  isWide: boolean;
}

/** The records of a view that its reader may read. */
export const isReadable = (view: View, known: Known = {}): Condition =>
  all(
    isInView(view, known),
    mayRead(view.collection, view.standing, { ...known, eventId: view.eventId }),
  );

export async function countIn(site: Site, { from, where }: Records): Promise<number> {
  if (where === false) return 0;
  const records = site.db.read.selectFrom(from.as('records')).where(toSql(where));
  return (await readTogether(site, records.select(COUNT.as('count'))))[0]?.count ?? 0;
}

/** As `countIn`, for a condition on nothing but what tallies keep. */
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

async function isWideView({ site, collection, eventId, namesRecord }: View): Promise<boolean> {
  if (namesRecord || !eventId) return !namesRecord;
  const [ofEvent, ofAll] = await Promise.all([
    sumTallies(site, all(isIn(collection), isAmong('eventId', [eventId]))),
    sumTallies(site, isIn(collection)),
  ]);
  return ofEvent >= ofAll * LEAST_SHARE;
}

/** Whether its reader may read this field of every record in a view. */
export const readsThroughout = ({ collection, standing, eventId }: View, field: string): boolean =>
  mayReadField(collection, field, standing, { eventId }) === true;

const without = (view: View, field: string): View => ({
  ...view,
  filters: new Map([...view.filters].filter(([name]) => name !== field)),
});

/** Leaves one of a view's filters to the index of values. A ticked box tends to narrow the least. */
function throughIndex(view: View): { from: Source; rest: View } {
  const filters = [...view.filters].sort(([, a], [, b]) => Number(a === true) - Number(b === true));
  for (const [field, wanted] of filters) {
    const value = indexedValue(view.collection, field, wanted);
    if (value !== undefined && readsThroughout(view, field))
      return { from: withValue(field, value), rest: without(view, field) };
  }
  return { from: EVERY_RECORD, rest: view };
}

/** How many records of a view its reader could read whoever owned them. */
async function countOfAnybody(view: View, isWide: boolean): Promise<number> {
  const { site, filters, eventId } = view;
  const ofAnybody = (some: View): Condition => isReadable(some, { ownerId: null });
  if (filters.size === (eventId ? 1 : 0)) return sumTallies(site, ofAnybody(view));
  if (!isWide) return countIn(site, { from: EVERY_RECORD, where: ofAnybody(view) });

  const { from, rest } = throughIndex(view);
  const [box] = [...filters].find(([, value]) => value === false) ?? [];
  if (from !== EVERY_RECORD || !box || !readsThroughout(view, box))
    return countIn(site, { from, where: ofAnybody(rest) });
  // The index holds only the boxes that are ticked.
  const ticked = { ...view, filters: new Map(filters).set(box, true) };
  return (await countOfAnybody(without(view, box), true)) - (await countOfAnybody(ticked, true));
}

export function selectOwn(view: View): Selection {
  const { site, standing } = view;
  const where = all(owns(standing, {}), isReadable(view, { ownerId: standing.person?.id }));
  const index = preferIndex(site.db, 'moduleRecords_by_owner');
  const own: Records = { from: sql`(select * from "moduleRecords" ${index})`, where };
  return { ...own, isWide: false, count: () => countIn(site, own) };
}

/**
 * What a reader may read is what they could of anybody's, and seldom more of their own. Without
 * that, the query does not name them: a whole hall shares it, and tallies give its total.
 */
export async function selectReadable(view: View, sort: string): Promise<Selection> {
  const { site, collection, filters, eventId } = view;
  const ofAnybody = isReadable(view, { ownerId: null });
  if (ofAnybody === false) return selectOwn(view);

  const textOf = (where: Condition): string => toSql(where).compile(site.db.read).sql;
  const isOwnerAsked = textOf(isReadable(view)) !== textOf(ofAnybody);
  const theirs = selectOwn(view);
  const own = await countIn(site, {
    from: theirs.from,
    where: isOwnerAsked && all(theirs.where, not(ofAnybody)),
  });

  const asksValues = filters.size > (eventId ? 1 : 0) || collection.fields.has(sort);
  const isWide = asksValues && (await isWideView(view));
  const { from, rest } = isWide ? throughIndex(view) : { from: EVERY_RECORD, rest: view };
  return {
    from,
    where: isReadable(rest, own > 0 ? {} : { ownerId: null }),
    isWide: isWide && from === EVERY_RECORD,
    count: async () => own + (await countOfAnybody(view, isWide)),
  };
}
