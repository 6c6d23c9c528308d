// Each database's way to tell that what visitors see may have changed. Neither adds a write.
import { CompiledQuery } from 'kysely';
import type { Database, Reader } from './open-database';
import type { Connection } from './sqlite-driver';
import type { Tables } from './tables';

/** Busy tables that no visitor is shown. Every other table is watched, so a new one is safe. */
const UNSEEN: (keyof Tables)[] = [
  'sessions',
  'refreshTokens',
  'rateLimits',
  'usedKeys',
  'journal',
  'outbox',
  'mailCounts',
];

// Its newer name, `pg_current_snapshot`, needs PostgreSQL 13.
const SNAPSHOT = CompiledQuery.raw('select txid_current_snapshot()::text as snapshot');

/** A snapshot says which transactions have ended, so two equal ones see the same rows. */
export async function readSnapshot(read: Reader): Promise<string> {
  const { rows } = await read.executeQuery<{ snapshot: string }>(SNAPSHOT);
  return String(rows[0]?.snapshot);
}

/** Tells this process's writes that may show from its others, such as a log-in's. */
export function watchTables(
  writable: Connection,
  write: Database['write'],
): Pick<Database, 'write' | 'dataVersion'> {
  let [rowsTouched, ownVersion] = [0, 0];
  let [sessionsTouched, sessionsVersion] = [0, 0];
  writable.function('note_change', () => ++rowsTouched);
  writable.function('note_session_end', () => ++sessionsTouched);
  const tables = writable
    .prepare(
      `select name from pragma_table_list
      where schema = 'main' and type = 'table' and name not like 'sqlite%'`,
    )
    .all() as { name: keyof Tables }[];
  for (const { name } of tables.filter(({ name }) => !UNSEEN.includes(name))) {
    for (const change of ['insert', 'update', 'delete']) {
      // A temporary trigger belongs to this connection, and is not stored in the file.
      writable.exec(`create temp trigger "note_${change}_${name}" after ${change} on main."${name}"
        begin select note_change(); end`);
    }
  }
  // A session's end changes what its open pages may see.
  writable.exec(`create temp trigger note_session_end after delete on main.sessions
    begin select note_session_end(); end`);
  // Moves whenever another connection commits.
  const othersVersion = writable.prepare('pragma data_version');
  othersVersion.setReturnArrays(true);

  return {
    write(work) {
      const [before, sessionsBefore] = [rowsTouched, sessionsTouched];
      // After the commit, or a reader could keep the old rows under the new version.
      return write(work).finally(() => {
        if (rowsTouched !== before) ownVersion++;
        if (sessionsTouched !== sessionsBefore) sessionsVersion++;
      });
    },
    dataVersion: ({ withSessions = false } = {}) =>
      Promise.resolve(
        `${ownVersion + (withSessions ? sessionsVersion : 0)} ${String(othersVersion.get())}`,
      ),
  };
}
