import { MINUTE, SECOND } from '../durations';
import type { Site } from '../site';
import type { OutboxRow } from './tables';

/** How long a claimed mail is left to its worker before another assumes that it has died. */
const LEASE = 2 * MINUTE;
const LONGEST_PAUSE = 5 * MINUTE;
/** About a day of trying. */
const MOST_ATTEMPTS = 300;

/** Changes a mail only if nobody has claimed it since it was read, which `attempts` shows. */
function changeUnclaimed(
  site: Site,
  { id, attempts }: OutboxRow,
  change: Partial<OutboxRow>,
): Promise<OutboxRow | undefined> {
  return site.db.write((trx) =>
    trx
      .updateTable('outbox')
      .set(change)
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .returningAll()
      .executeTakeFirst(),
  );
}

/** Leases the mail that should go next. Undefined when none is due. */
export async function claimMail(site: Site): Promise<OutboxRow | undefined> {
  for (;;) {
    const next = await site.db.read
      .selectFrom('outbox')
      .selectAll()
      .where('dueAt', '<=', site.now())
      .orderBy('urgent', 'desc')
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!next) return undefined;
    const leasedUntil = site.now() + LEASE;
    const lease = { attempts: next.attempts + 1, dueAt: leasedUntil, leasedUntil };
    const claimed = await changeUnclaimed(site, next, lease);
    if (claimed) return claimed;
  }
}

export async function removeMail(site: Site, { id }: OutboxRow): Promise<void> {
  await site.db.write((trx) => trx.deleteFrom('outbox').where('id', '=', id).execute());
}

/** Puts a mail off for twice as long as last time, or keeps it as failed if trying is hopeless. */
export async function recordFailure(
  site: Site,
  mail: OutboxRow,
  { message, permanent }: { message: string; permanent: boolean },
): Promise<void> {
  const pause = Math.min(2 ** mail.attempts * SECOND, LONGEST_PAUSE);
  await changeUnclaimed(site, mail, {
    dueAt: permanent || mail.attempts >= MOST_ATTEMPTS ? null : site.now() + pause,
    leasedUntil: null,
    lastError: message.replaceAll('\0', ''),
  });
}
