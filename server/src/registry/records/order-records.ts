import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../core/database/tables';
import { toSql } from './conditions';
import { valueIn } from './field-sql';
import { countNaming, findNamings } from './naming-counts';
import { checkCouldRead, type View } from './open-view';
import { reason, refuseField } from './refusals';
import { checkCouldAdmit, mayReadField } from './rules';

export type Ids = SelectQueryBuilder<Tables, 'moduleRecords', { id: string }>;

/** For `votes.count`: how many votes name each record, among those that the reader may count. */
function namingCounts(view: View, sort: string): RawBuilder<unknown> | undefined {
  const naming = findNamings(view).find(({ collection }) => `${collection.name}.count` === sort);
  if (!naming) return undefined;
  checkCouldAdmit(naming.collection.counts?.read, view.standing.person);
  return countNaming(view, naming);
}

/** Records that are alike in the order stay oldest first. Those without a value come last. */
export function inOrder(view: View, ids: Ids, order: string): Ids {
  const { site, collection, standing, eventId } = view;
  const sort = order.replace(/^-/, '');
  const direction = sort === order ? 'asc' : 'desc';
  if (sort === 'createdAt') return ids.orderBy('createdAt', direction).orderBy('id', direction);
  const by = (sorted: Ids, value: RawBuilder<unknown>): Ids =>
    sorted.orderBy(sql`${value} ${sql.raw(direction)} nulls last, "createdAt", id`);

  const counts = namingCounts(view, sort);
  if (counts) {
    const joined = ids.leftJoin(counts.as('counts'), (join) => join.on(sql<boolean>`named = id`));
    return by(joined, sql`coalesce(times, 0)`);
  }

  const type = collection.fields.get(sort)?.type;
  if (!type || type === 'picture' || type === 'file')
    throw refuseField('sort', reason('field_not_sort', { sort }));
  checkCouldRead(collection, sort, standing.person);
  const readable = toSql(mayReadField(collection, sort, standing, { eventId }));
  return by(ids, sql`case when ${readable} then ${valueIn(site, collection, sort)} end`);
}
