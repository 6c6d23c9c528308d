import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import { readTogether } from '../../core/database/read-together';
import type { Tables } from '../../core/database/tables';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { collectionsOf, findCollection, seesWhileOff, type CollectionPath } from './collection';
import { all, not, toSql, type Condition } from './conditions';
import { valueIn } from './field-sql';
import { checkCouldRead, isInView, openView, type View } from './open-view';
import { presentRecords } from './present-records';
import type { ListQuery, RecordsReply } from './record-schemas';
import { reason, refuseField } from './refusals';
import { checkCouldAdmit, isCounted, mayRead, mayReadField, owns, type Known } from './rules';
import type { RecordRow } from './tables';

type Ids = SelectQueryBuilder<Tables, 'moduleRecords', { id: string }>;

/** The records of a view that its reader may read. */
export const isReadable = (view: View, known: Known = {}): Condition =>
  all(
    isInView(view, known),
    mayRead(view.collection, view.standing, { ...known, eventId: view.eventId }),
  );

function isOwnAndReadable(view: View): Condition {
  const { standing } = view;
  return all(owns(standing, {}), isReadable(view, { ownerId: standing.person?.id }));
}

async function countWhere(site: Site, where: Condition): Promise<number> {
  if (where === false) return 0;
  const records = site.db.read.selectFrom('moduleRecords').where(toSql(where));
  return (await readTogether(site, records.select(COUNT.as('count'))))[0]?.count ?? 0;
}

/** Tallies answer for what they could read of anybody's. Only the rest of their own is counted. */
async function findTotal(view: View): Promise<number> {
  const { site, filters, eventId } = view;
  if (filters.size > (eventId ? 1 : 0)) return countWhere(site, isReadable(view));

  const ofAnybody = isReadable(view, { ownerId: null });
  const tallies = site.db.read
    .selectFrom('moduleTallies')
    .select(['module', 'collection', 'unmet', 'count', sql`nullif("eventId", '')`.as('eventId')]);
  const sum = site.db.read
    .selectFrom(tallies.as('tallies'))
    .select(sql<number>`coalesce(sum(count), 0)`.as('count'))
    .where(toSql(ofAnybody));
  const [[tallied], own] = await Promise.all([
    readTogether(site, sum),
    countWhere(site, all(isOwnAndReadable(view), not(ofAnybody))),
  ]);
  return (tallied?.count ?? 0) + own;
}

/** For `votes.count`: how many votes name each record, among those that the reader may count. */
function namingCounts(view: View, sort: string): RawBuilder<unknown> | undefined {
  const { site, collection, standing, eventId } = view;
  const naming = collectionsOf(collection.module).get(/^(.+)\.count$/.exec(sort)?.[1] ?? '');
  const link = naming?.links.find(
    ({ field, of }) => of === collection.name && naming.counts?.by.includes(field),
  );
  if (!naming || !link) return undefined;
  checkCouldAdmit(naming.counts?.read, standing.person);

  const where = all(
    isInView({ ...view, collection: naming, filters: new Map() }),
    isCounted(naming, standing, { eventId }),
  );
  return sql`(select ${valueIn(site, naming, link.field)} as named, count(*) as times
    from "moduleRecords" where ${toSql(where)} group by 1)`;
}

/** Records that are alike in the order stay oldest first. Those without a value come last. */
function inOrder(view: View, ids: Ids, order: string): Ids {
  const { site, collection, standing, eventId } = view;
  const sort = order.replace(/^-/, '');
  const direction = sort === order ? 'asc' : 'desc';
  if (sort === 'createdAt') return ids.orderBy('createdAt', direction).orderBy('id', direction);
  const by = (sorted: Ids, value: RawBuilder<unknown>): Ids =>
    sorted.orderBy(sql`${value} ${sql.raw(direction)} nulls last, "createdAt", id`);

  const counts = namingCounts(view, sort);
  if (counts) {
    const joined = ids.leftJoin(counts.as('counts'), (join) => join.on(sql<boolean>`named = id`));
    return by(joined as Ids, sql`coalesce(times, 0)`);
  }

  const type = collection.fields.get(sort)?.type;
  if (!type || type === 'picture' || type === 'file')
    throw refuseField('sort', reason('field_not_sort', { sort }));
  checkCouldRead(collection, sort, standing.person);
  const readable = toSql(mayReadField(collection, sort, standing, { eventId }));
  return by(ids, sql`case when ${readable} then ${valueIn(site, collection, sort)} end`);
}

/** The ids come first, so that the records which a late page skips are never read. */
async function findPage(site: Site, ids: Ids): Promise<RecordRow[]> {
  const page = (await readTogether(site, ids)).map(({ id }) => id);
  if (page.length === 0) return [];
  const records = site.db.read.selectFrom('moduleRecords').selectAll().where('id', 'in', page);
  const rows = new Map((await readTogether(site, records)).map((row) => [row.id, row]));
  return page.flatMap((id) => rows.get(id) ?? []);
}

export async function listRecords(
  site: Site,
  person: Person | undefined,
  path: CollectionPath,
  { page, size, sort, mine, ...filters }: ListQuery,
): Promise<RecordsReply> {
  const collection = await findCollection(site, path, seesWhileOff(person));
  checkCouldAdmit(collection.read, person);
  if (mine === 'true') checkCouldAdmit(['owner'], person);
  const view = await openView(site, person, collection, filters);

  const where = mine === 'true' ? isOwnAndReadable(view) : isReadable(view);
  const ids = site.db.read
    .selectFrom('moduleRecords')
    .select('id')
    .where(toSql(where))
    .limit(size)
    .offset((page - 1) * size);
  const rows = await findPage(site, inOrder(view, ids, sort));

  // One may have been hidden since its id was found.
  const readable = rows.filter((row) => mayRead(collection, view.standing, row) === true);
  const data = await presentRecords(site.db.read, site, collection, view.standing, readable);
  const isWhole = rows.length < size && page === 1;
  if (isWhole) return { data, total: data.length };
  return { data, total: await (mine === 'true' ? countWhere(site, where) : findTotal(view)) };
}
