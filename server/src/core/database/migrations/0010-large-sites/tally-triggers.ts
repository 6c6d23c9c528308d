// A write takes what its old rows counted for off each tally, and adds what its new rows count for.
import { countsUsedTickets, KEY, selectCounted, tablesOf, TALLIES, type Tally } from './tallies';

type Side = 'old' | 'new';

const SIDES: Record<string, Side[]> = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };

interface Write {
  name: string;
  table: string;
  action: string;
  sides: Side[];
  tallies: Tally[];
  columns: string[];
  /** It matters only if a new row has a value in this column. */
  needs?: string;
}

/** A new ticket is unused, so a sell-out need not run the tallies of used ones. */
function spareRegistrations(write: Write): Write[] {
  const { table, action, tallies } = write;
  if (table !== 'tickets' || action !== 'insert') return [write];
  const used = tallies.filter(countsUsedTickets);
  return [
    { ...write, tallies: tallies.filter((tally) => !used.includes(tally)) },
    { ...write, tallies: used, name: 'tally_tickets_insert_used', needs: 'checkInId' },
  ];
}

const WRITES = [...new Set(TALLIES.flatMap(({ reads }) => Object.keys(reads)))]
  .flatMap((table) =>
    Object.entries(SIDES).map(([action, sides]): Write => {
      const tallies = TALLIES.filter(
        ({ reads }) => reads[table] && (action !== 'update' || reads[table].length > 0),
      );
      const columns = [...new Set(tallies.flatMap(({ reads }) => reads[table] ?? []))];
      return { name: `"tally_${table}_${action}"`, table, action, sides, tallies, columns };
    }),
  )
  .filter(({ tallies }) => tallies.length > 0)
  .flatMap(spareRegistrations);

const AMOUNTS = { old: -1, new: 1 };

function sqliteTrigger(write: Write): string {
  const { name, table, action, sides, tallies, columns, needs } = write;
  const rowOf = (side: Side): string =>
    `(select ${['1', ...columns.map((column) => `${side}."${column}" as "${column}"`)].join()})`;
  const differs = columns.map((column) => `old."${column}" is not new."${column}"`).join(' or ');
  // SQLite keeps the order of a cross join, and so starts from the changed row.
  const selects = sides.flatMap((side) =>
    tallies.map((tally) =>
      selectCounted(
        tally,
        [`${rowOf(side)} as "${table}"`, ...tablesOf(tally, table)],
        AMOUNTS[side],
      ),
    ),
  );
  const steps = selects.map(
    (changes) => `insert into tallies (${KEY}, count, slot) select *, 0 from (${changes}) where true
      on conflict do update set count = count + excluded.count;`,
  );
  return `create trigger ${name} after ${action} on "${table}"
    ${action === 'update' ? `when ${differs}` : ''} ${needs ? `when new."${needs}" is not null` : ''}
    begin ${steps.join('\n')} end`;
}

export const sqliteTriggers = (): string[] => [
  ...WRITES.map(sqliteTrigger),
  `create trigger tally_emptied after update on tallies when new.count = 0 begin
    delete from tallies where (${KEY}, slot) = (new.name, new.scope, new.label, new.number, new.slot);
  end`,
];

// A row that another transaction holds is passed over, and a new one begun if none is free. So no
// write ever waits for a tally, and none can deadlock on one.
const ADD_TO_TALLY = `
  create function add_to_tally(text, text, text, bigint, bigint) returns void language plpgsql as $$
  declare
    free cursor for select count from tallies where (${KEY}) = ($1, $2, $3, $4) for update skip locked;
    held bigint;
  begin
    open free;
    fetch free into held;
    if not found then insert into tallies (${KEY}, count, slot) values ($1, $2, $3, $4, $5, txid_current());
    elsif held + $5 = 0 then delete from tallies where current of free;
    else update tallies set count = held + $5 where current of free;
    end if;
    close free;
  end $$`;

/** Once a statement, so that a batch of tickets costs about as much as one. */
function postgresTrigger(write: Write): string[] {
  const { name, table, action, sides, tallies, needs } = write;
  const guard = `if not exists (select from new_rows where "${needs}" is not null) then return null; end if;`;
  // A connection keeps its first plan, which may date from when the tables were small. `offset 0`
  // and the setting make that one look up each changed row's partners in an index.
  const selects = sides.flatMap((side) =>
    tallies.map(
      (tally) => `select counted.* from ${side}_rows as "${table}",
        lateral (${selectCounted(tally, tablesOf(tally, table), AMOUNTS[side])} offset 0) as counted`,
    ),
  );
  return [
    `create function ${name}() returns trigger language plpgsql
      set enable_seqscan = off set jit = off as $$
      begin
        ${needs ? guard : ''}
        perform add_to_tally(${KEY}, sum(amount)) from (${selects.join(' union all ')}) as changes
          group by ${KEY} having sum(amount) <> 0;
        return null;
      end $$`,
    `create trigger ${name} after ${action} on "${table}"
      referencing ${sides.map((side) => `${side} table as ${side}_rows`).join(' ')}
      for each statement execute function ${name}()`,
  ];
}

export const postgresTriggers = (): string[] => [ADD_TO_TALLY, ...WRITES.flatMap(postgresTrigger)];
