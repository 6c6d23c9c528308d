import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** A test of a record: decided already, or else SQL about its columns. */
export type Condition = boolean | RawBuilder<SqlBool>;

function join(conditions: Condition[], decisive: boolean, word: string): Condition {
  if (conditions.includes(decisive)) return decisive;
  const open = conditions.filter((condition) => typeof condition !== 'boolean');
  if (open.length <= 1) return open[0] ?? !decisive;
  return sql`(${sql.join(open, sql.raw(` ${word} `))})`;
}

export const all = (...conditions: Condition[]): Condition => join(conditions, false, 'and');

export const some = (...conditions: Condition[]): Condition => join(conditions, true, 'or');

export const not = (condition: Condition): Condition =>
  typeof condition === 'boolean' ? !condition : sql`((${condition}) is not true)`;

export const isAmong = (column: string, values: readonly string[]): Condition =>
  values.length > 0 && sql`${sql.ref(column)} in (${sql.join(values)})`;

export const toSql = (condition: Condition): RawBuilder<SqlBool> =>
  typeof condition === 'boolean' ? sql.lit(condition) : condition;
