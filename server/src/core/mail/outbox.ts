import { t } from '@foyer-club/shared/rules';
import { lockName } from '../database/dialect';
import type { Transaction } from '../database/open-database';
import { MINUTE } from '../durations';
import type { Site } from '../site';
import { countMail } from './daily-limit';
import { readHolds } from './holds';
import { endPause, pauseAfter, pauseMail } from './pause';
import type { Failure } from './read-failure';
import type { OutboxRow } from './tables';
import { EVERY_URGENCY, URGENCIES } from './urgency';

/** How long a claimed mail is left to a silent worker before another assumes that it has died. */
export const LEASE = 2 * MINUTE;
/** About a day of trying. */
const MOST_ATTEMPTS = 300;
const UNCONFIRMED = 'The mail server was given the mail and did not answer, so it may have arrived';

/** A stored failure, for an admin to read. The mail server's own words stay as they are. */
export const wordFailure = (stored: string): string =>
  stored.replace(UNCONFIRMED, () =>
    t('The mail server was given the mail and did not answer, so it may have arrived'),
  );

export interface ClaimedMail extends OutboxRow {
  leasedUntil: number;
}

/** Workers take turns, so that no two take the same mail, or the last room under the limit. */
function inTurn<Result>(site: Site, work: (trx: Transaction) => Promise<Result>): Promise<Result> {
  return site.db.write(async (trx) => {
    await lockName(trx, site.db, 'outbox');
    return work(trx);
  });
}

/** Changes a mail only if nobody has claimed it since, which `attempts` shows. */
async function changeClaimed(
  trx: Transaction,
  { id, attempts }: ClaimedMail,
  change: Partial<OutboxRow>,
): Promise<void> {
  await trx
    .updateTable('outbox')
    .set(change)
    .where('id', '=', id)
    .where('attempts', '=', attempts)
    .where('leasedUntil', 'is not', null)
    .execute();
}

const uncount = (trx: Transaction, { leasedUntil }: ClaimedMail): Promise<void> =>
  countMail(trx, leasedUntil - LEASE, -1);

/** Leases the mail that should go next, and counts it as sent. Undefined when none may go. */
export function claimMail(site: Site): Promise<ClaimedMail | undefined> {
  return inTurn(site, async (trx) => {
    const now = site.now();
    const { opensAt } = await readHolds(trx, site);
    // Whatever holds a mail back holds the less urgent ones too.
    const lowest = EVERY_URGENCY.filter((urgency) => opensAt(urgency) <= now).at(-1);
    if (!lowest) return undefined;

    const next = trx
      .selectFrom('outbox')
      .select('id')
      .where('urgent', '>=', URGENCIES[lowest].rank)
      .where('dueAt', '<=', now)
      .orderBy('urgent', 'desc')
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1);
    const leasedUntil = now + LEASE;
    const mail = await trx
      .updateTable('outbox')
      .set((eb) => ({ attempts: eb('attempts', '+', 1), dueAt: leasedUntil, leasedUntil }))
      .where('id', '=', next)
      .returningAll()
      .executeTakeFirst();
    if (mail) await countMail(trx, now, 1);
    return mail && { ...mail, leasedUntil };
  });
}

export function renewLease(site: Site, mail: ClaimedMail): Promise<void> {
  const leasedUntil = site.now() + LEASE;
  return site.db.write((trx) => changeClaimed(trx, mail, { dueAt: leasedUntil, leasedUntil }));
}

/** Takes out a mail that was sent, or was no longer due. */
export function removeMail(site: Site, mail: ClaimedMail, wasSent: boolean): Promise<void> {
  return inTurn(site, async (trx) => {
    await trx.deleteFrom('outbox').where('id', '=', mail.id).execute();
    await (wasSent ? endPause(trx) : uncount(trx, mail));
  });
}

function afterFailure(now: number, mail: ClaimedMail, failure: Failure): Partial<OutboxRow> {
  const { attempts } = mail;
  const lastError = failure.message;
  const later = attempts < MOST_ATTEMPTS ? now + pauseAfter(attempts) : null;
  switch (failure.fault) {
    case 'quota':
      return { dueAt: now, attempts: attempts - 1 };
    case 'outage':
      return { dueAt: now, lastError };
    case 'sender':
    case 'passing':
      return { dueAt: later, lastError };
    case 'unconfirmed':
      // Each further try could be another copy, so after one an admin decides.
      return {
        dueAt: mail.lastError?.startsWith(UNCONFIRMED) ? null : later,
        lastError: `${UNCONFIRMED}: ${lastError}`,
      };
    case 'final':
      return { dueAt: null, lastError };
  }
}

/** Puts a mail off or keeps it as failed. With `pausesAll`, every other mail waits too. */
export function recordFailure(
  site: Site,
  mail: ClaimedMail,
  failure: Failure,
  pausesAll = false,
): Promise<void> {
  const { fault, message: cause } = failure;
  return inTurn(site, async (trx) => {
    const change = afterFailure(site.now(), mail, failure);
    await changeClaimed(trx, mail, { ...change, leasedUntil: null });
    if (fault !== 'unconfirmed') await uncount(trx, mail);
    if (!pausesAll) return;
    // The pause outlives the mail, and with it the erasure of its recipient.
    await pauseMail(trx, site, {
      reason: fault === 'quota' ? 'quota' : 'outage',
      cause: cause.replace(/[^\s<>]+@[^\s<>]+/g, '…'),
    });
  });
}
