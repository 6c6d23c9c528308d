import { errorCodeOf } from '../database/error-code';

/** Something that the site depends on is out for now. The message names it, and is safe to show. */
export class Unavailable extends Error {}

/** The database did not answer a commit, which may have gone through. So files that it names stay. */
export class UnknownOutcome extends Unavailable {
  constructor(options?: ErrorOptions) {
    super(
      'The database stopped answering while saving, so this may or may not have been saved. Check before you send it again.',
      options,
    );
  }
}

export const DATABASE_OUT = 'The database is not answering. Please try again in a moment.';
export const DATABASE_DISK_FULL =
  'The database’s disk is full. Please tell an admin, and try again later.';
const DISK_FAILING =
  'The server’s disk is full or cannot be written to. Please tell an admin, and try again later.';
const DISK_FULL = 'The server’s disk is full. Please tell an admin, and try again later.';
const DATABASE_BUSY = 'The database is busy. Please try again in a moment.';

const MESSAGES_BY_CODE: [RegExp, string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, DISK_FULL],
  // SQLite reports a quota, and a full disk under its index of the log, as I/O errors.
  [/^(EFBIG$|EROFS$|SQLITE_IOERR)/, DISK_FAILING],
  [/^SQLITE_BUSY/, DATABASE_BUSY],
];

/** What to tell people, if `error` comes of an outage and not of a bug or a bad request. */
export function outageMessageOf(error: unknown): string | undefined {
  if (error instanceof Unavailable) return error.message;
  const code = errorCodeOf(error);
  return MESSAGES_BY_CODE.find(([codes]) => codes.test(code))?.[1];
}
