import Sqlite from 'better-sqlite3';

/** Opens a connection. The driver is native code, which npm may have skipped or built for another Node. */
export function openConnection(path: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    new Sqlite(':memory:').close();
  } catch {
    throw new Error(
      `The SQLite driver is not built for Node ${process.version}. Install Foyer again, and allow the install script of better-sqlite3.`,
    );
  }
  return new Sqlite(path, options);
}
