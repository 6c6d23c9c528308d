const SEARCHED = {
  users: ['searchText'],
  auditLog: ['actorSearch', 'personSearch', 'otherSearch'],
};

const textOf = (columns: string[], row = ''): string =>
  `(${columns.map((column) => `${row}"${column}"`).join(" || ' ' || ")})`;

/**
 * `sara` as `saraXXsXaXrXaX`. The index holds runs of three characters, and this gives one to every
 * letter and pair as well. Searched text is in lower case, so it has no X of its own.
 */
const withSpelling = (text: string): string => `${text} || 'XX' || (
  with recursive tails (tail) as (
    select ${text} union all select substr(tail, 2) from tails where length(tail) > 1
  )
  select group_concat(substr(tail, 1, 1), 'X') from tails
) || 'X'`;

function sqliteIndex(table: string, columns: string[]): string[] {
  const [index, keys] = [`"search_${table}"`, `"search_${table}_keys"`];
  const [oldText, newText] = [textOf(columns, 'old.'), textOf(columns, 'new.')];
  const add = `insert into ${keys} (id) values (new.id);
    insert into ${index} (rowid, text) values (last_insert_rowid(), ${withSpelling(newText)});`;
  const remove = `insert into ${index} (${index}, rowid, text)
      select 'delete', key, ${withSpelling(oldText)} from ${keys} where id = old.id;
    delete from ${keys} where id = old.id;`;
  return [
    // The index needs a number for each row, and a vacuum or a dump may change a table's own rowids.
    `create table ${keys} (key integer primary key, id text not null unique)`,
    `create virtual table ${index} using fts5(
      text, content = '', tokenize = 'trigram case_sensitive 1'
    )`,
    // An erased name leaves the index at once, and not at some later merge.
    `insert into ${index} (${index}, rank) values ('secure-delete', 1)`,
    `insert into ${keys} (id) select id from "${table}"`,
    `insert into ${index} (rowid, text)
      select key, ${withSpelling(textOf(columns))} from ${keys} join "${table}" using (id) order by key`,
    `create trigger "search_${table}_insert" after insert on "${table}" begin ${add} end`,
    `create trigger "search_${table}_delete" after delete on "${table}" begin ${remove} end`,
    `create trigger "search_${table}_update" after update on "${table}"
      when ${oldText} <> ${newText} begin ${remove} ${add} end`,
  ];
}

export const sqliteSearch = (): string[] =>
  Object.entries(SEARCHED).flatMap(([table, columns]) => sqliteIndex(table, columns));

/** Where pg_trgm cannot be had, searches give the same results by reading every row. */
export function postgresSearch(): string {
  const indexes = Object.entries(SEARCHED).map(
    ([table, columns]) => `create index "search_${table}" on "${table}"
      using gin (${textOf(columns)} gin_trgm_ops) with (fastupdate = off);`,
  );
  return `do $$ begin
    create extension if not exists pg_trgm;
    ${indexes.join('\n')}
  exception when insufficient_privilege or undefined_file or undefined_object or feature_not_supported then
    null;
  end $$`;
}
