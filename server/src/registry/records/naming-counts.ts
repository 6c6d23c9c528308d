import { sql, type RawBuilder } from 'kysely';
import { collectionsOf, type Collection } from './collection';
import { all, toSql } from './conditions';
import { valueIn } from './field-sql';
import { isInView, type View } from './open-view';
import { isCounted } from './rules';

/** A collection that names another's records and is counted by that link, as votes are. */
export interface Naming {
  collection: Collection;
  field: string;
}

export function findNamings({ collection: named }: View): Naming[] {
  return [...collectionsOf(named.module).values()].flatMap((collection) => {
    const link = collection.links.find(
      ({ field, of }) => of === named.name && collection.counts?.by.includes(field),
    );
    return link ? [{ collection, field: link.field }] : [];
  });
}

/** A table of how many `times` each record is `named`, among those that the reader may count. */
export function countNaming(
  view: View,
  { collection, field }: Naming,
): RawBuilder<{ named: string; times: number }> {
  const where = all(
    isInView({ ...view, collection, filters: new Map() }),
    isCounted(collection, view.standing, { eventId: view.eventId }),
  );
  return sql`(select ${valueIn(view.site, collection, field)} as named, count(*) as times
    from "moduleRecords" where ${toSql(where)} group by 1)`;
}
