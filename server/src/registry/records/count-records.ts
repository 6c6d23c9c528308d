import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import { readTogether } from '../../core/database/read-together';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { findCollection, seesWhileOff, type CollectionPath } from './collection';
import { all, toSql } from './conditions';
import { groupOf } from './field-sql';
import { isInView, openView } from './open-view';
import type { CountsReply } from './record-schemas';
import { refuse } from './refusals';
import { checkCouldAdmit, isCounted } from './rules';

const MOST_COUNTS = 10_000;

/** Totals by the declared fields, the largest first. */
export async function countRecords(
  site: Site,
  person: Person | undefined,
  path: CollectionPath,
  filters: Record<string, string>,
): Promise<CountsReply> {
  const collection = await findCollection(site, path, seesWhileOff(person));
  checkCouldAdmit(collection.counts?.read, person);
  const by = collection.counts?.by ?? [];
  const view = await openView(site, person, collection, filters, [...by, collection.eventField]);

  const groups = by.map((field, at) => ({
    field,
    as: `by${at}`,
    ...groupOf(site, collection, field),
  }));
  const counted = isCounted(collection, view.standing, { eventId: view.eventId });
  const totals = site.db.read
    .selectFrom('moduleRecords')
    .select(groups.map(({ column, as }) => column.as(as)))
    .select(COUNT.as('count'))
    .where(toSql(all(isInView(view), counted)))
    .$if(by.length > 0, (query) => query.groupBy(groups.map(({ as }) => sql.ref(as))))
    .limit(MOST_COUNTS + 1);
  const rows: readonly Record<string, unknown>[] = await readTogether(site, totals);
  if (rows.length > MOST_COUNTS) throw refuse('too_many_counts', { most: MOST_COUNTS });

  const data = rows
    .map((row) => ({ row, count: Number(row.count), key: groups.map(({ as }) => row[as]).join() }))
    // Here, because the two databases sort text differently.
    .sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1))
    .map(({ row, count }) => {
      const values = groups.flatMap(({ field, as, read }) => {
        const stored = row[as];
        return typeof stored === 'string' ? [[field, read(stored)] as const] : [];
      });
      return { ...Object.fromEntries(values), count };
    });
  return { data };
}
