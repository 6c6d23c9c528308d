const SEARCHED = {
  users: ['searchText'],
  auditLog: ['actorSearch', 'personSearch', 'otherSearch'],
};

const textOf = (columns: string[], row = ''): string =>
  `(${columns.map((column) => `${row}"${column}"`).join(" || ' ' || ")})`;

const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

const quote = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/**
 * `sara ali` as `sara ara ra a ali li i`, with each cut to 8 characters. A searched word then costs
 * one pass over its matches, where runs of three characters would cost one for each run.
 */
const endingsOf = (text: string): string => `(
  with recursive tails (tail) as (
    select ${text} || ' ' union all select substr(tail, 2) from tails where length(tail) > 1
  )
  select group_concat(substr(tail, 1, min(8, instr(tail, ' '))), ' ') from tails
)`;

function sqliteIndex(table: string, columns: string[]): string[] {
  const [index, keys] = [`"search_${table}"`, `"search_${table}_keys"`];
  const [oldText, newText] = [textOf(columns, 'old.'), textOf(columns, 'new.')];
  const add = `insert into ${keys} (id) values (new.id);
    insert into ${index} (rowid, text) values (last_insert_rowid(), ${endingsOf(newText)});`;
  const remove = `insert into ${index} (${index}, rowid, text)
      select 'delete', key, ${endingsOf(oldText)} from ${keys} where id = old.id;
    delete from ${keys} where id = old.id;`;
  return [
    // The index needs a number for each row, and a vacuum or a dump may change a table's own rowids.
    `create table ${keys} (key integer primary key, id text not null unique)`,
    // Thousands of endings may share their first few characters, so those get lists of their own.
    `create virtual table ${index} using fts5(
      text, content = '', prefix = '1 2 3',
      tokenize = ${quote(`ascii tokenchars ${quote(PUNCTUATION)}`)}
    )`,
    // An erased name leaves the index at once, and not at some later merge.
    `insert into ${index} (${index}, rank) values ('secure-delete', 1)`,
    `insert into ${keys} (id) select id from "${table}"`,
    `insert into ${index} (rowid, text)
      select key, ${endingsOf(textOf(columns))} from ${keys} join "${table}" using (id) order by key`,
    `create trigger "search_${table}_insert" after insert on "${table}" begin ${add} end`,
    `create trigger "search_${table}_delete" after delete on "${table}" begin ${remove} end`,
    `create trigger "search_${table}_update" after update on "${table}"
      when ${oldText} <> ${newText} begin ${remove} ${add} end`,
  ];
}

export const sqliteSearch = (): string[] => [
  ...Object.entries(SEARCHED).flatMap(([table, columns]) => sqliteIndex(table, columns)),
  // A late page of a search then passes over the earlier accounts without fetching each.
  'create index users_searched_in_order on users ("createdAt", id, "searchText")',
];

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
