import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';

const TIME_COLUMNS = {
  users: 'createdAt',
  auditLog: 'at',
  blogs: 'createdAt',
  contactMessages: 'createdAt',
};

export interface Paging {
  page: number;
  size: number;
  /** How many rows match, if that is known. */
  total?: number;
}

/**
 * Whether a row is on a page of those that match `filter`, newest first. The rows before the page
 * are passed over in the index, from whichever end of the list is nearer.
 */
export function isOnPage(
  table: keyof typeof TIME_COLUMNS,
  { page, size, total = Infinity }: Paging,
  filter: Expression<SqlBool> = sql`true`,
): RawBuilder<SqlBool> {
  const newer = (page - 1) * size;
  const length = Math.min(size, total - newer);
  if (length <= 0) return sql`false`;

  const older = total - newer - length;
  const direction = older < newer ? sql`asc` : sql`desc`;
  return sql`id in (
    select id from ${sql.table(table)} where ${filter}
    order by ${sql.ref(TIME_COLUMNS[table])} ${direction}, id ${direction}
    limit ${length} offset ${Math.min(older, newer)}
  )`;
}
