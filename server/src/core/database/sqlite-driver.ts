import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { SECOND } from '../durations';

export type Connection = DatabaseSyncInstance;

export const LOCK_WAIT = 5 * SECOND;

/** `timeout` is how long a statement waits for another connection's lock. */
export const openConnection = (path: string, timeout = LOCK_WAIT): Connection =>
  new DatabaseSync(path, { timeout });

/**
 * Leaves everything in the main file. SQLite does that when its last connection closes, but the
 * driver puts that off until the connection's statements have been collected.
 */
export function closeConnection(connection: Connection): void {
  try {
    connection.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
  } catch {
    // A full disk or a damaged file. What was committed stays in the log, for the next start.
  }
  connection.close();
}
