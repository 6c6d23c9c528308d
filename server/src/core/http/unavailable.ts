import { errorCodeOf } from '../database/error-code';
import { inEnglish } from '../languages/speaking';
import { reason } from '../refusals/catalog';
import { say, type Reason } from '../refusals/wording';

/** Something that the site depends on is out for now. The reason names it, and is safe to show. */
export class Unavailable extends Error {
  constructor(
    readonly reason: Reason,
    options?: ErrorOptions,
  ) {
    super(
      inEnglish(() => say(reason)),
      options,
    );
  }
}

/** The database did not answer a commit, which may have gone through. So files that it names stay. */
export class UnknownOutcome extends Unavailable {
  constructor(options?: ErrorOptions) {
    super(reason('outcome_unknown'), options);
  }
}

export const DATABASE_OUT = reason('database_out');

const OUTAGES_BY_CODE: [RegExp, Reason][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, reason('disk_full')],
  // SQLite reports a quota, and a full disk under its index of the log, as I/O errors.
  [/^(EFBIG$|EROFS$|SQLITE_IOERR)/, reason('disk_failing')],
  [/^SQLITE_BUSY/, reason('database_busy')],
];

/** What to tell people, if `error` comes of an outage and not of a bug or a bad request. */
export function outageOf(error: unknown): Reason | undefined {
  if (error instanceof Unavailable) return error.reason;
  const code = errorCodeOf(error);
  return OUTAGES_BY_CODE.find(([codes]) => codes.test(code))?.[1];
}
