import { setImmediate as nextTurn } from 'node:timers/promises';
import { repeat, type Stoppable } from '../repeat';
import type { Site } from '../site';
import type { MailKind } from './mail';
import { claimMail, recordFailure, removeMail } from './outbox';
import type { OutboxRow } from './tables';
import { isPermanentFailure, openTransport, type Transport } from './transports';

// One indexed read, which also finds what other processes have queued.
const POLL_MILLISECONDS = 250;

type Kinds = readonly MailKind<unknown>[];

async function send(site: Site, kinds: Kinds, transport: Transport, row: OutboxRow): Promise<void> {
  try {
    const kind = kinds.find(({ name }) => name === row.kind);
    if (!kind) throw new Error(`This release cannot write a "${row.kind}" mail.`);
    const mail = await kind.compose(site, JSON.parse(row.payload), row.recipient);
    if (mail) await transport.send(row.recipient, mail);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    site.log.warn({ mail: row.id, kind: row.kind }, `A mail could not be sent: ${message}`);
    return recordFailure(site, row, { message, permanent: isPermanentFailure(error) });
  }
  await removeMail(site, row);
}

/** Tries every mail that is due. They are claimed one by one, so an urgent one is always next. */
export async function sendDueMail(site: Site, kinds: Kinds, stopping?: AbortSignal): Promise<void> {
  let transport: Transport | undefined;
  try {
    while (!stopping?.aborted) {
      // SQLite answers without yielding, so a backlog could otherwise keep requests waiting.
      await nextTurn();
      const row = await claimMail(site);
      if (!row) return;
      transport ??= openTransport(site);
      await send(site, kinds, transport, row);
    }
  } finally {
    transport?.close();
  }
}

export function startMailWorker(site: Site, kinds: Kinds): Stoppable {
  return repeat(
    (stopping) => sendDueMail(site, kinds, stopping),
    POLL_MILLISECONDS,
    (error) => site.log.error({ err: error }, 'The outbox could not be read or updated'),
  );
}
