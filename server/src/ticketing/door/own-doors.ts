// An event's own staff scan at its door alone, and learn nothing of any other event's tickets.
import { SCAN_MESSAGES } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import type { Actor } from '../../core/http/callers';
import { can } from '../../core/policies/can';
import { refuse } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import type { ScanReply } from './answer-scan';
import { lockScan } from './lock-scan';
import { identify, scanTicket, type Scan } from './scan-ticket';

const isForeign = (actor: Actor, eventId: string | null | undefined): boolean =>
  eventId ? !can(actor, 'door:scan', { eventId }) : false;

/** Refuses to repeat or undo a scan of another event's door or ticket. */
export async function checkOwnScan(
  trx: Transaction,
  site: Site,
  actor: Actor,
  scanId: string,
): Promise<void> {
  if (can(actor, 'door:scan')) return;
  await lockScan(trx, site, actor.id, scanId);
  const logged = await trx
    .selectFrom('checkIns')
    .leftJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .select(['checkIns.eventId as door', 'tickets.eventId as ticket'])
    .where('checkIns.scanId', '=', scanId)
    .execute();
  if (logged.some(({ door, ticket }) => isForeign(actor, door) || isForeign(actor, ticket))) {
    throw refuse('not_allowed');
  }
}

export async function scanAs(
  trx: Transaction,
  site: Site,
  actor: Actor,
  scan: Scan,
): Promise<ScanReply> {
  if (can(actor, 'door:scan')) return scanTicket(trx, site, actor.id, scan);

  const { ticket, eventId } = await identify(trx, scan);
  if (isForeign(actor, eventId)) throw refuse('not_allowed');
  if (scan.scanId) await checkOwnScan(trx, site, actor, scan.scanId);
  if (!isForeign(actor, ticket?.eventId)) return scanTicket(trx, site, actor.id, scan);

  // Logged without the ticket, so that no answer or report of this event can name its holder.
  const blind = { ...scan, eventId: eventId ?? undefined, qrId: undefined, ticketId: undefined };
  const reply = await scanTicket(trx, site, actor.id, blind);
  return reply.verdict === 'notFound'
    ? { ...reply, verdict: 'wrongEvent', message: SCAN_MESSAGES.wrongEvent() }
    : reply;
}
