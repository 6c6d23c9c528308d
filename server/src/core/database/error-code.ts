// The SQLite driver gives all failures one code, and those of a query that returns rows have
// nothing else but SQLite's message.
const SQLITE_CODES: [RegExp, string][] = [
  [/^UNIQUE constraint failed/, 'SQLITE_CONSTRAINT_UNIQUE'],
  [/database is locked$/, 'SQLITE_BUSY'],
  [/database or disk is full$/, 'SQLITE_FULL'],
  [/disk I\/O error$/, 'SQLITE_IOERR'],
  [/file is not a database$/, 'SQLITE_NOTADB'],
  [/disk image is malformed$|^malformed database schema/, 'SQLITE_CORRUPT'],
];

/** What kind of failure this is, as the system, PostgreSQL or SQLite names it. */
export function errorCodeOf(error: unknown): string {
  const { code = '', message } = Object(error) as NodeJS.ErrnoException;
  if (code !== 'ERR_SQLITE_ERROR') return String(code);
  return SQLITE_CODES.find(([words]) => words.test(message))?.[1] ?? code;
}
