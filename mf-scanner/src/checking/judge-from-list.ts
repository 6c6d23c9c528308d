import type { DoorTicket } from '@foyer-club/shared';
import { readTicketText, SCAN_MESSAGES, type ScanVerdict } from '@foyer-club/shared/internal/rules';
import type { Entrant } from '../list/entrants';
import { hashCode } from '../list/hash-code';
import { STALE_AFTER_MS } from '../list/kept-list';
import type { Scan, Subject } from './door-calls';
import type { TicketOutcome } from './outcome';

export function findTicket<Ticket extends DoorTicket>(
  tickets: Ticket[],
  subject: Subject,
): Ticket | undefined {
  if ('ticketId' in subject) return tickets.find(({ id }) => id === subject.ticketId);
  const wanted = hashCode(readTicketText(subject.qrId)?.code ?? '');
  return tickets.find(({ hash }) => hash === wanted);
}

function say(verdict: ScanVerdict, details?: Partial<TicketOutcome>): TicketOutcome {
  return { verdict, message: SCAN_MESSAGES[verdict](), isOffline: true, ...details };
}

/** The verdict that the server would give, as far as the list can tell. */
export function judgeFromList(scan: Scan, tickets: Entrant[], listAgeMs: number): TicketOutcome {
  const ticket = findTicket(tickets, scan);
  if (!ticket) {
    const named = 'qrId' in scan ? readTicketText(scan.qrId)?.eventId : undefined;
    if (named && named !== scan.eventId) return say('wrongEvent');
    return say('notFound', listAgeMs > STALE_AFTER_MS ? { listAgeMs } : undefined);
  }

  const { id: ticketId, name: holderName, price, currency, used } = ticket;
  const holder = {
    ticketId,
    holderName,
    currency,
    ticketType: ticket.typeName,
    guestOf: ticket.hostName,
    sessionId: scan.sessionId,
  };
  const amount = price || undefined;
  // The list can hear of this very scan sooner than its own reply comes.
  if (used && used.scanId !== scan.scanId)
    return say('alreadyUsed', { ...holder, usedAt: used.at, usedBy: used.by, amountPaid: amount });
  return say('admitted', {
    ...holder,
    ...(ticket.paidBefore ? { amountPaid: amount } : { amountToCollect: amount }),
  });
}
