import { collectionsOf } from '../records/collection';
import type { View } from '../records/open-view';
import { presentRecords } from '../records/present-records';
import type { ModuleRecord } from '../records/record-schemas';
import { mayRead } from '../records/rules';

/** By id, the first text of each record that `records` name, as far as this reader may read it. */
export async function findLinkCaptions(
  { site, collection, standing }: View,
  records: ModuleRecord[],
): Promise<Map<string, string>> {
  const db = site.db.read;
  const captions = new Map<string, string>();
  for (const { field, of } of collection.links) {
    const target = collectionsOf(collection.module).get(of);
    const ids = records.flatMap((record) => (record[field] as string | undefined) ?? []);
    if (!target || ids.length === 0) continue;

    const rows = await db.selectFrom('moduleRecords').selectAll().where('id', 'in', ids).execute();
    const readable = rows.filter((row) => mayRead(target, standing, row) === true);
    for (const linked of await presentRecords(db, site, target, standing, readable)) {
      const first = [...target.fields].find(([name, { type }]) => type === 'text' && linked[name]);
      if (first) captions.set(linked.id, String(linked[first[0]]));
    }
  }
  return captions;
}
