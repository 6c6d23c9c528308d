import type { Transaction } from '../../core/database/open-database';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { getEvent } from '../events/find-events';
import { lineClosesAt } from '../events/registration-state';
import { Seats } from '../events/seats';
import type { EventRow } from '../events/tables';
import { findType } from '../tickets/choose-type';
import { issueTickets } from '../tickets/issue-tickets';
import { addToLine } from '../waitlist/join-line';
import { serveLine } from '../waitlist/serve-line';
import {
  applicantAsHolder,
  pendingApplicationsTo,
  guestNamesOf,
  type SignedApplication,
} from './find-applications';
import { applicationInLineMail } from './mails';
import { removeApplications } from './store-applications';

async function moveToLine(
  trx: Transaction,
  site: Site,
  application: SignedApplication,
): Promise<void> {
  const { id, eventId, userId, ticketTypeId, answers, priceMinor, currency, via } = application;
  await removeApplications(trx, [id]);
  await addToLine(trx, site, { eventId, userId, ticketTypeId, answers, priceMinor, currency, via });
  await queueMail(trx, site, applicationInLineMail, application.email, { eventId, userId });
}

/**
 * Follows an edit of a locked event whose line is served. Those who applied for a type that stops
 * needing approval come before any newcomer: they get seats in the order of applying and, from the
 * first who does not fit, places in the line. If that has closed, those stay for a host to decide.
 * Gives how many applied, and the event as it is afterwards.
 */
export async function admitApplicants(
  trx: Transaction,
  site: Site,
  before: EventRow,
  event: EventRow,
): Promise<{ applicants: number; after: EventRow }> {
  const isFreed = ({ ticketTypeId }: SignedApplication): boolean =>
    Boolean(findType(before, ticketTypeId)?.needsApproval) &&
    !findType(event, ticketTypeId)?.needsApproval;
  const mayFree = before.ticketTypes !== event.ticketTypes && event.endsAt > site.now();
  const pending = pendingApplicationsTo(trx, event.id);
  const freed = mayFree ? (await pending.execute()).filter(isFreed) : [];
  if (freed.length === 0) return { applicants: 0, after: event };

  const seats = new Seats(event);
  const isLineOpen = site.now() < lineClosesAt(event);
  const stopped = new Set<string>();
  const holders = [];
  for (const application of freed) {
    const { ticketTypeId } = application;
    const wanted = 1 + guestNamesOf(application).length;
    if (!stopped.has(ticketTypeId) && seats.take(ticketTypeId, wanted)) {
      holders.push(applicantAsHolder(event, application));
      continue;
    }
    stopped.add(ticketTypeId);
    if (isLineOpen) await moveToLine(trx, site, application);
  }
  if (holders.length > 0) await issueTickets(trx, site, event, 'application', holders);
  const after = await serveLine(trx, site, await getEvent(trx, event.id));
  return { applicants: freed.length, after };
}
