// SQLite's search index held runs of three characters, so a word cost a pass over its matches for
// each run in it. This one holds the endings of words, and a word of up to 8 characters costs one.
import { sql, SqliteIntrospector, type Kysely } from 'kysely';

const SEARCHED = {
  users: ['searchText'],
  auditLog: ['actorSearch', 'personSearch', 'otherSearch'],
};

const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

const quote = (text: string): string => `'${text.replaceAll("'", "''")}'`;

const textOf = (columns: string[], row = ''): string =>
  `(${columns.map((column) => `${row}"${column}"`).join(" || ' ' || ")})`;

/** `sara ali` as `sara ara ra a ali li i`, with each cut to 8 characters. */
const endingsOf = (text: string): string => `(
  with recursive tails (tail) as (
    select ${text} || ' ' union all select substr(tail, 2) from tails where length(tail) > 1
  )
  select group_concat(substr(tail, 1, min(8, instr(tail, ' '))), ' ') from tails
)`;

function replaceIndex(table: string, columns: string[]): string[] {
  const [index, keys] = [`"search_${table}_endings"`, `"search_${table}_keys"`];
  const [oldText, newText] = [textOf(columns, 'old.'), textOf(columns, 'new.')];
  const add = `insert into ${keys} (id) values (new.id);
    insert into ${index} (rowid, text) values (last_insert_rowid(), ${endingsOf(newText)});`;
  const remove = `insert into ${index} (${index}, rowid, text)
      select 'delete', key, ${endingsOf(oldText)} from ${keys} where id = old.id;
    delete from ${keys} where id = old.id;`;
  return [
    ...['insert', 'delete', 'update'].map((action) => `drop trigger "search_${table}_${action}"`),
    `drop table "search_${table}"`,
    // Thousands of endings may share their first few characters, so those get lists of their own.
    `create virtual table ${index} using fts5(
      text, content = '', prefix = '1 2 3',
      tokenize = ${quote(`ascii tokenchars ${quote(PUNCTUATION)}`)}
    )`,
    // An erased name leaves the index at once, and not at some later merge.
    `insert into ${index} (${index}, rank) values ('secure-delete', 1)`,
    `insert into ${index} (rowid, text)
      select key, ${endingsOf(textOf(columns))} from ${keys} join "${table}" using (id) order by key`,
    `create trigger "search_${table}_insert" after insert on "${table}" begin ${add} end`,
    `create trigger "search_${table}_delete" after delete on "${table}" begin ${remove} end`,
    `create trigger "search_${table}_update" after update on "${table}"
      when ${oldText} <> ${newText} begin ${remove} ${add} end`,
  ];
}

export async function up(db: Kysely<unknown>): Promise<void> {
  if (!(db.introspection instanceof SqliteIntrospector)) return;
  const statements = [
    ...Object.entries(SEARCHED).flatMap(([table, columns]) => replaceIndex(table, columns)),
    // A late page of a search then passes over the earlier accounts without fetching each.
    'create index users_searched_in_order on users ("createdAt", id, "searchText")',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
