import { newId } from '../database/new-id';
import type { Transaction } from '../database/open-database';
import type { Site } from '../site';
import type { MailKind } from './mail';
import type { OutboxRow } from './tables';
import { isToMany, URGENCIES } from './urgency';

// Keeps each statement under both databases' limits on parameters.
const ROWS_PER_INSERT = 1000;

/**
 * Queues a mail, which goes out if and only if `trx` commits. The payload is stored as JSON.
 * Give a `language` only if it is the recipient's own, as when they asked for the mail.
 */
export function queueMail<Payload>(
  trx: Transaction,
  site: Site,
  kind: MailKind<Payload>,
  to: string,
  payload: NoInfer<Payload>,
  language?: string | null,
): Promise<void> {
  return queueMails(trx, site, kind, [{ to, payload, language }]);
}

/** Mail to many people is shown, and stopped, by its `mailing`, or else with all of its kind. */
export async function queueMails<Payload>(
  trx: Transaction,
  site: Site,
  kind: MailKind<Payload>,
  mails: { to: string; payload: NoInfer<Payload>; language?: string | null }[],
  mailing?: { id: string; name?: string },
): Promise<void> {
  if (mails.length === 0) return;
  const now = site.now();
  const { urgency = 'personal' } = kind;
  for (let start = 0; start < mails.length; start += ROWS_PER_INSERT) {
    const rows = mails.slice(start, start + ROWS_PER_INSERT).map(({ to, payload, language }) => ({
      id: newId(),
      kind: kind.name,
      recipient: to,
      payload: JSON.stringify(payload ?? null),
      language: language ?? null,
      urgent: URGENCIES[urgency].rank,
      mailingId: isToMany(urgency) ? (mailing?.id ?? kind.name) : null,
      mailingName: mailing?.name ?? null,
      attempts: 0,
      dueAt: now,
      createdAt: now,
    }));
    await trx.insertInto('outbox').values(rows).execute();
  }
  await site.db.wakeUps.send(trx, 'mail');
}

/** Takes back unsent mail: all of it, unless a recipient or a kind narrows that. */
export async function unqueueMail(
  trx: Transaction,
  which: Partial<Pick<OutboxRow, 'recipient' | 'kind' | 'payload'>>,
): Promise<void> {
  await trx
    .deleteFrom('outbox')
    .where((eb) => eb.and(which))
    .execute();
}
