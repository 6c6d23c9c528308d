import { sql } from 'kysely';
import { dialectOf } from '../../core/database/schema-state';
import { tablePartPath, type Entry } from './archive/format';
import type { AnyDatabase, Value } from './connect';

const PART_CHARACTERS = 2 ** 20;
// Few, because one post can be megabytes long.
const FETCH = sql<Record<string, Value>>`fetch 100 from backup_rows`;

async function* readRows(
  trx: AnyDatabase,
  table: string,
  columns: string[],
): AsyncIterable<Record<string, Value>> {
  const query = trx.selectFrom(table).select(columns);
  if (dialectOf(trx) === 'sqlite') {
    yield* query.stream();
    return;
  }

  await sql`declare backup_rows no scroll cursor for ${query}`.execute(trx);
  for (
    let { rows } = await FETCH.execute(trx);
    rows.length > 0;
    { rows } = await FETCH.execute(trx)
  ) {
    yield* rows;
  }
  await sql`close backup_rows`.execute(trx);
}

/** A table's rows, a JSON array to a line, in parts of about a megabyte. */
export async function* dumpTable(
  trx: AnyDatabase,
  table: string,
  columns: string[],
): AsyncIterable<Entry> {
  let [text, parts] = ['', 0];
  const part = (): Entry => ({ path: tablePartPath(table, ++parts), content: Buffer.from(text) });

  for await (const row of readRows(trx, table, columns)) {
    const values = columns.map((column) => row[column]);
    if (values.some((value) => value !== null && typeof value === 'object')) {
      throw new Error(`The table ${table} holds a value that is neither text nor a number.`);
    }
    text += `${JSON.stringify(values)}\n`;
    if (text.length < PART_CHARACTERS) continue;
    yield part();
    text = '';
  }
  if (text) yield part();
}
