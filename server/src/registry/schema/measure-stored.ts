import type { Reader } from '../../core/database/open-database';
import type { ModuleStatus } from '../platform-replies';
import { measureFiles } from '../record-files/file-space';
import type { ModulePointers } from '../releases/module-states';

/** How many records each of a module's collections holds, and how large their files are. */
export async function measureStored(
  db: Reader,
  { name, schema }: ModulePointers,
): Promise<ModuleStatus['stored']> {
  const rows = await db
    .selectFrom('moduleTallies')
    .select((eb) => ['collection', eb.fn.sum('count').as('count')])
    .where('module', '=', name)
    .groupBy('collection')
    .execute();
  const counts = new Map(rows.map(({ collection, count }) => [collection, Number(count)]));
  const records = Object.fromEntries(
    Object.keys(schema.collections ?? {}).map((key) => [key, counts.get(key) ?? 0]),
  );
  return { records, fileBytes: await measureFiles(db, name) };
}

/** The collections of a module that hold records. */
export async function listFilled(db: Reader, name: string): Promise<string[]> {
  const rows = await db
    .selectFrom('moduleTallies')
    .select('collection')
    .distinct()
    .where('module', '=', name)
    .execute();
  return rows.map(({ collection }) => collection).sort();
}
