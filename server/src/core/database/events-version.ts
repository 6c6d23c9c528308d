// Each database's way to tell that the events may have changed. Neither adds a write.
import { CompiledQuery } from 'kysely';
import type { Database, Reader } from './open-database';
import type { Connection } from './sqlite-driver';

// Its newer name, `pg_current_snapshot`, needs PostgreSQL 13.
const SNAPSHOT = CompiledQuery.raw('select txid_current_snapshot()::text as snapshot');

/** A snapshot says which transactions have ended, so two equal ones see the same rows. */
export async function readSnapshot(read: Reader): Promise<string> {
  const { rows } = await read.executeQuery<{ snapshot: string }>(SNAPSHOT);
  return String(rows[0]?.snapshot);
}

/** Tells this process's writes to events from its others, such as a log-in's. */
export function watchEvents(
  writable: Connection,
  write: Database['write'],
): Pick<Database, 'write' | 'eventsVersion'> {
  let [rowsTouched, ownVersion] = [0, 0];
  writable.function('note_event_change', () => ++rowsTouched);
  for (const change of ['insert', 'update', 'delete']) {
    // A temporary trigger belongs to this connection, and is not stored in the file.
    writable.exec(`create temp trigger note_event_${change} after ${change} on main.events
      begin select note_event_change(); end`);
  }
  // Moves whenever another connection commits.
  const othersVersion = writable.prepare('pragma data_version');
  othersVersion.setReturnArrays(true);

  return {
    write(work) {
      const before = rowsTouched;
      // After the commit, or a reader could keep the old rows under the new version.
      return write(work).finally(() => {
        if (rowsTouched !== before) ownVersion++;
      });
    },
    eventsVersion: () => Promise.resolve(`${ownVersion} ${String(othersVersion.get())}`),
  };
}
