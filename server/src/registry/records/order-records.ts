import { sql, type RawBuilder } from 'kysely';
import { readTogether } from '../../core/database/read-together';
import { all, toSql } from './conditions';
import { isUnset, valueIn } from './field-sql';
import { countNaming, findNamings } from './naming-counts';
import { checkCouldRead, type View } from './open-view';
import { reason, refuseField } from './refusals';
import { checkCouldAdmit, mayReadField } from './rules';
import { countIn, readsThroughout, type Records, type Selection } from './select-readable';
import { isWhollyIndexed, withValue } from './value-index';

/** A stretch of a list. */
interface Run extends Records {
  order: RawBuilder<unknown>;
  /** The `namingCounts` that the order needs. */
  counts?: RawBuilder<unknown>;
}

const OLDEST_FIRST = sql`"createdAt", id`;

/** For `votes.count`: how many votes name each record, among those that the reader may count. */
function namingCounts(view: View, sort: string): RawBuilder<unknown> | undefined {
  const naming = findNamings(view).find(({ collection }) => `${collection.name}.count` === sort);
  if (!naming) return undefined;
  checkCouldAdmit(naming.collection.counts?.read, view.standing.person);
  return countNaming(view, naming);
}

/** Records that are alike in the order stay oldest first. Those without a value come last. */
function runsOf(view: View, { from, where, isWide }: Selection, order: string): Run[] {
  const { site, collection, standing, eventId } = view;
  const sort = order.replace(/^-/, '');
  const direction = sql.raw(sort === order ? 'asc' : 'desc');
  if (sort === 'createdAt')
    return [{ from, where, order: sql`"createdAt" ${direction}, id ${direction}` }];
  const by = (value: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`${value} ${direction} nulls last, ${OLDEST_FIRST}`;

  const counts = namingCounts(view, sort);
  if (counts) return [{ from, where, counts, order: by(sql`coalesce(times, 0)`) }];

  const field = collection.fields.get(sort);
  if (!field || field.type === 'picture' || field.type === 'file')
    throw refuseField('sort', reason('field_not_sort', { sort }));
  checkCouldRead(collection, sort, standing.person);
  if (!isWide || !isWhollyIndexed(field) || !readsThroughout(view, sort)) {
    const readable = toSql(mayReadField(collection, sort, standing, { eventId }));
    const value = sql`case when ${readable} then ${valueIn(site, collection, sort)} end`;
    return [{ from, where, order: by(value) }];
  }

  const set = { from: withValue(sort), where, order: sql`value ${direction}, ${OLDEST_FIRST}` };
  const unset = { from, where: all(where, isUnset(site, sort)), order: OLDEST_FIRST };
  if (field.type === 'boolean') return sort === order ? [unset, set] : [set, unset];
  return field.optional ? [set, unset] : [set];
}

/** Only ids, so that the records which a late page skips are never read. */
export async function findIds(
  view: View,
  selection: Selection,
  { sort, offset, limit }: { sort: string; offset: number; limit: number },
): Promise<string[]> {
  const { site } = view;
  // A record that is changed meanwhile could be in two runs.
  const ids = new Set<string>();
  let skip = offset;
  const runs = runsOf(view, selection, sort);
  for (const run of runs) {
    const { from, where, order, counts } = run;
    const records = site.db.read.selectFrom(from.as('records')).select('id').where(toSql(where));
    const joined = counts
      ? records.leftJoin(counts.as('counts'), (join) => join.on(sql<boolean>`named = id`))
      : records;
    const page = joined.orderBy(order).limit(limit - ids.size);
    const rows = await readTogether<{ id: string }>(site, page.offset(skip));
    for (const { id } of rows) ids.add(id);
    if (ids.size === limit || run === runs.at(-1)) break;
    skip = rows.length > 0 || skip === 0 ? 0 : Math.max(0, skip - (await countIn(site, run)));
  }
  return [...ids];
}
