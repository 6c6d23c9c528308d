import type { Settings } from '../config/read-settings';
import { errorCodeOf } from './error-code';
import { sqlitePath } from './sqlite';

const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)/;

export function isDamage(error: unknown): boolean {
  const { cause } = Object(error) as Error;
  return DAMAGED.test(errorCodeOf(error)) || (cause !== undefined && isDamage(cause));
}

/** Throws why the database would not open. SQLite names neither the file nor the way out. */
export function explainDamage(cause: unknown, { DATA_DIR }: Settings): never {
  if (!isDamage(cause)) throw cause;
  throw new Error(
    `${sqlitePath(DATA_DIR)} is damaged, so go back to a snapshot or restore a backup`,
    {
      cause,
    },
  );
}
