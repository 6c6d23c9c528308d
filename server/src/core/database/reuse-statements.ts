import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { closeConnection, type Connection } from './sqlite-driver';

type Row = Record<string, unknown>;

const MOST_KEPT = 200;
// A `*` other than that of `count(*)`. The columns that it stands for change with the schema.
const ALL_COLUMNS = /\*(?!\))/;

function rowOf(names: string[], values: unknown[]): Row {
  const row: Row = {};
  names.forEach((name, index) => (row[name] = values[index]));
  return row;
}

// The driver's iterator points at its statement without keeping it from being collected.
const streaming = new Set<object>();

/** On a statement of its own, since running one again would end its stream. */
function* streamRows(
  connection: Connection,
  sql: string,
  parameters: readonly unknown[],
): IterableIterator<unknown> {
  const statement = connection.prepare(sql);
  streaming.add(statement);
  try {
    yield* statement.iterate(...parameters);
  } finally {
    streaming.delete(statement);
  }
}

function prepareForKysely(connection: Connection, sql: string): SqliteStatement {
  const statement = connection.prepare(sql);
  const names = statement.columns().map(({ name }) => name);
  // The driver takes twice as long to make a row as to list its values.
  const hasFixedColumns = !ALL_COLUMNS.test(sql);
  statement.setReturnArrays(hasFixedColumns);
  const toRow = hasFixedColumns
    ? (values: unknown[]) => rowOf(names, values)
    : (row: object) => ({ ...row });

  return {
    reader: names.length > 0,
    run: (parameters) => statement.run(...parameters),
    all: (parameters) => statement.all(...parameters).map(toRow),
    iterate: (parameters) => streamRows(connection, sql, parameters),
  };
}

/** `connection` as Kysely uses it, preparing each statement once. That takes longer than running most. */
export function reuseStatements(connection: Connection): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const statement = kept.get(sql) ?? prepareForKysely(connection, sql);
    // A map keeps the order of insertion, so the longest unused comes first.
    kept.delete(sql);
    kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? '');
    return statement;
  }

  return {
    prepare,
    close: () => closeConnection(connection),
    get inTransaction() {
      return connection.isTransaction;
    },
  };
}
