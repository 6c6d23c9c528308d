// Providers count over the last 24 hours, not by the calendar, and so does this.
import type { Reader, Transaction } from '../database/open-database';
import { DAY, MINUTE } from '../durations';
import type { Site } from '../site';
import type { MailCountRow } from './tables';
import { URGENCIES, type Urgency } from './urgency';

/** Adds to the mails that were sent at an instant, or takes one back that never went. */
export async function countMail(trx: Transaction, at: number, count: 1 | -1): Promise<void> {
  await trx
    .insertInto('mailCounts')
    .values({ expiresAt: Math.ceil(at / MINUTE) * MINUTE + DAY, count })
    .onConflict((conflict) =>
      conflict
        .column('expiresAt')
        .doUpdateSet((eb) => ({ count: eb('mailCounts.count', '+', count) })),
    )
    .execute();
}

/** The last day's counts, latest first. None are needed without a limit. */
export async function readCounts(db: Reader, site: Site): Promise<MailCountRow[]> {
  if (!site.settings.MAIL_DAILY_LIMIT) return [];
  return db
    .selectFrom('mailCounts')
    .selectAll()
    .where('expiresAt', '>', site.now())
    .orderBy('expiresAt', 'desc')
    .execute();
}

/** When the limit next has room for a mail, or 0 if it has now. */
export function roomAt({ settings }: Site, counts: MailCountRow[], urgency: Urgency): number {
  const limit = settings.MAIL_DAILY_LIMIT ?? Infinity;
  let room = Math.max(Math.floor(limit * URGENCIES[urgency].share), 1);
  for (const { count, expiresAt } of counts) {
    room -= count;
    if (room <= 0) return expiresAt;
  }
  return 0;
}

export async function pruneCounts(site: Site): Promise<void> {
  await site.db.write((trx) =>
    trx.deleteFrom('mailCounts').where('expiresAt', '<=', site.now()).execute(),
  );
}
