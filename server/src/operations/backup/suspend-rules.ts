import { sql, type RawBuilder } from 'kysely';
import { dialectOf } from '../../core/database/schema-state';
import type { AnyDatabase } from './connect';

/** The statements that take one rule away and bring it back. */
type Switch = RawBuilder<{ off: string; on: string }>;

const sqliteSwitches = (): Switch => sql`
  select printf('drop trigger "%w"', name) as off, sql as "on"
  from sqlite_master where type = 'trigger' order by rowid`;

const postgresSwitches = (tables: string[]): Switch => sql`
  with ours as (select quote_ident(name)::regclass as id from unnest(${tables}::text[]) as name)
  select format('alter table %s drop constraint %I', id, conname) as off,
    format('alter table %s add constraint %I %s', id, conname, pg_get_constraintdef(oid)) as "on"
  from ours join pg_constraint on conrelid = id and contype = 'f'
  union all
  select format('alter table %s disable trigger user', id), format('alter table %s enable trigger user', id)
  from ours`;

async function checkSqliteKeys(trx: AnyDatabase): Promise<void> {
  const query = sql<{
    table: string;
    parent: string;
  }>`select * from pragma_foreign_key_check limit 1`;
  const [broken] = (await query.execute(trx)).rows;
  if (broken)
    throw new Error(`a row of ${broken.table} breaks its foreign key to ${broken.parent}`);
}

/**
 * Runs `load` with no triggers, since a backup holds what they made already. Checks foreign keys
 * only afterwards, so that rows may come in any order and refer to each other in circles.
 */
export async function withRulesSuspended(
  trx: AnyDatabase,
  tables: string[],
  load: () => Promise<void>,
): Promise<void> {
  const isSqlite = dialectOf(trx) === 'sqlite';
  const { rows } = await (isSqlite ? sqliteSwitches() : postgresSwitches(tables)).execute(trx);
  for (const { off } of rows) await sql.raw(off).execute(trx);
  await load();
  for (const { on } of rows) await sql.raw(on).execute(trx);
  if (isSqlite) await checkSqliteKeys(trx);
}
