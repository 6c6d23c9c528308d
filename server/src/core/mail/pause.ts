// Trouble with the provider is every mail's, so all workers wait it out together.
import type { Reader, Transaction } from '../database/open-database';
import { MINUTE, SECOND } from '../durations';
import type { Site } from '../site';
import type { MailPauseRow } from './tables';
import type { Urgency } from './urgency';

export const LONGEST_PAUSE = 5 * MINUTE;
const LONGEST_FOR_CODES = 30 * SECOND;

/** Twice as long after each failure. */
export const pauseAfter = (failures: number): number =>
  Math.min(2 ** failures * SECOND, LONGEST_PAUSE);

export const readPause = (db: Reader): Promise<MailPauseRow | undefined> =>
  db.selectFrom('mailPause').selectAll().executeTakeFirst();

/** When the pause lets a mail be tried. One that began in the future is from a wrong clock. */
export function pausedUntil(site: Site, pause: MailPauseRow | undefined, urgency: Urgency): number {
  if (!pause || pause.triedAt > site.now() + MINUTE) return 0;
  const { triedAt, retryAt } = pause;
  return urgency === 'code' ? Math.min(retryAt, triedAt + LONGEST_FOR_CODES) : retryAt;
}

export async function pauseMail(
  trx: Transaction,
  site: Site,
  trouble: Pick<MailPauseRow, 'reason' | 'cause'>,
): Promise<void> {
  const failures = ((await readPause(trx))?.failures ?? 0) + 1;
  const triedAt = site.now();
  const pause = { ...trouble, failures, triedAt, retryAt: triedAt + pauseAfter(failures) };
  await trx
    .insertInto('mailPause')
    .values({ id: 1, ...pause })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(pause))
    .execute();
}

/** For when the provider has taken a mail, or something may have been put right. */
export async function endPause(trx: Transaction): Promise<void> {
  await trx.deleteFrom('mailPause').execute();
}
