import { setTimeout as sleep } from 'node:timers/promises';
import { giveWay } from '../heavy-work/give-way';
import { crowdOf } from '../http/crowd';
import { startJob } from '../job';
import type { Stoppable } from '../repeat';
import type { Site } from '../site';
import type { MailKind } from './mail';
import { timeToNextMail } from './next-due';
import {
  claimMail,
  LEASE,
  recordFailure,
  removeMail,
  renewLease,
  type ClaimedMail,
} from './outbox';
import { endPause, readPause } from './pause';
import { readFailure } from './read-failure';
import { inLanguageOf } from './recipient-language';
import { openTransport, type Transport } from './transports';
import { urgencyOf } from './urgency';

const POLL_MILLISECONDS = 250;
/** A ticket's mail costs as much as a whole visit, and its holder has the ticket on the screen. */
const PAUSE_IN_A_CROWD_MILLISECONDS = 1000;
/** When this many different mails are refused in a row, the trouble is the club's. */
const REFUSALS_IN_A_ROW = 3;

type Kinds = readonly MailKind<unknown>[];

interface Worker {
  site: Site;
  kinds: Kinds;
  transport: Transport;
  /** The mails that were refused since one last went. */
  refused: Set<string>;
}

const createWorker = (site: Site, kinds: Kinds): Worker => ({
  site,
  kinds,
  transport: openTransport(site),
  refused: new Set(),
});

/** False when the mail is no longer due. */
async function deliver({ site, kinds, transport }: Worker, row: ClaimedMail): Promise<boolean> {
  const kind = kinds.find(({ name }) => name === row.kind);
  if (!kind) throw new Error(`This release cannot write a "${row.kind}" mail.`);
  const mail = await kind.compose(site, JSON.parse(row.payload), row.recipient);
  if (!mail) return false;
  // A database that is out shows in the next step.
  const renewing = setInterval(() => void renewLease(site, row).catch(() => undefined), LEASE / 4);
  await transport.send(row.recipient, mail, row.id).finally(() => clearInterval(renewing));
  return true;
}

async function send(worker: Worker, row: ClaimedMail): Promise<void> {
  const { site, refused } = worker;
  let wasSent: boolean;
  try {
    wasSent = await inLanguageOf(site, row, () => deliver(worker, row));
  } catch (error) {
    const failure = readFailure(site, error);
    const { fault, message } = failure;
    site.log.warn({ mail: row.id, kind: row.kind }, `A mail could not be sent: ${message}`);
    const isSuspect = fault === 'sender' || fault === 'unconfirmed';
    const isRun = isSuspect && refused.add(row.id).size >= REFUSALS_IN_A_ROW;
    return recordFailure(site, row, failure, fault === 'quota' || fault === 'outage' || isRun);
  }
  if (wasSent) refused.clear();
  await removeMail(site, row, wasSent);
}

/** Mails are claimed one by one, so the most urgent is always next. Gives the time to wait. */
async function work(worker: Worker, stopping?: AbortSignal): Promise<number> {
  let isBusy = false;
  while (!stopping?.aborted) {
    const wait = isBusy ? 0 : await timeToNextMail(worker.site);
    if (wait > 0) return wait;
    // SQLite answers without yielding, so a backlog could otherwise keep requests waiting.
    await giveWay();
    const row = await claimMail(worker.site);
    if (row) await send(worker, row);
    if (row && urgencyOf(row.urgent) !== 'code' && crowdOf(worker.site).isLarge())
      await sleep(PAUSE_IN_A_CROWD_MILLISECONDS);
    isBusy = row !== undefined;
  }
  return 0;
}

/** Tries every mail that may go now. */
export async function sendDueMail(site: Site, kinds: Kinds): Promise<void> {
  const worker = createWorker(site, kinds);
  await work(worker).finally(() => worker.transport.close());
}

export function startMailWorker(site: Site, kinds: Kinds): Stoppable {
  const worker = createWorker(site, kinds);
  let isStarting = true;
  const job = startJob(site, {
    async work(_site, stopping) {
      // A start may have brought better settings.
      if (isStarting && (await readPause(site.db.read))) await site.db.write(endPause);
      isStarting = false;
      return work(worker, stopping);
    },
    pause: POLL_MILLISECONDS,
    wokenBy: 'mail',
    failure: 'The outbox could not be read or updated',
  });
  return { stop: () => job.stop().finally(() => worker.transport.close()) };
}
