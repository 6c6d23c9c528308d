import type { Transaction } from '../../core/database/open-database';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import { refuse } from '../refusals';
import { findType } from '../tickets/choose-type';
import { findHolderIds } from '../tickets/find-tickets';
import { issueTickets } from '../tickets/issue-tickets';
import { lockSeats } from '../waitlist/serve-line';
import { applicantAsHolder, applicationsTo, type SignedApplication } from './find-applications';
import { applicationDeclinedMail } from './mails';

export const DECISIONS = ['approve', 'decline'] as const;

export interface Decision {
  ids: string[];
  decision: (typeof DECISIONS)[number];
  message?: string;
}

export interface Decided {
  decided: number;
  /** Withdrawn meanwhile, or from somebody who holds a ticket that this decision did not give. */
  skipped: number;
}

async function carryOut(
  trx: Transaction,
  site: Site,
  event: EventRow,
  applications: SignedApplication[],
  { decision, message = '' }: Decision,
): Promise<void> {
  const ids = applications.map(({ id }) => id);
  const status = decision === 'approve' ? 'approved' : 'declined';
  await trx
    .updateTable('applications')
    .set({ status, message, decidedAt: site.now() })
    .where('id', 'in', ids)
    .execute();
  if (decision === 'approve') {
    // Only a pending application keeps its type from being removed.
    const stranded = applications.find(({ ticketTypeId }) => !findType(event, ticketTypeId));
    if (stranded) throw refuse('application_type_removed', { name: stranded.name });
    const holders = applications.map((application) => applicantAsHolder(event, application));
    await issueTickets(trx, site, event, 'application', holders);
  } else {
    const mails = applications.map(({ id, email }) => ({
      to: email,
      payload: { applicationId: id },
    }));
    await queueMails(trx, site, applicationDeclinedMail, mails);
  }
}

/**
 * Approves or declines applications to one event: all of them or, if seats are short, none. One that
 * was decided so already is left alone, and a declined one can still be approved.
 */
export function decide(site: Site, by: Named, eventId: string, sent: Decision): Promise<Decided> {
  const ids = [...new Set(sent.ids)];
  const status = sent.decision === 'approve' ? 'approved' : 'declined';

  return site.db.write(async (trx) => {
    const event = await lockSeats(trx, site, eventId);
    if (event.endsAt <= site.now()) throw refuse('application_event_over');
    const found = await applicationsTo(trx, eventId).where('applications.id', 'in', ids).execute();
    const others = found.filter((application) => application.status !== status);
    const userIds = others.map(({ userId }) => userId);
    const holderIds = new Set(await findHolderIds(trx, eventId, userIds));
    const due = others.filter(({ userId }) => !holderIds.has(userId));

    if (due.length > 0) await carryOut(trx, site, event, due, sent);
    for (const { userId, name, email } of due) {
      await record(trx, site, `application.${status}`, {
        by,
        subject: { id: eventId, name: event.title },
        person: nameAccount({ id: userId, name, email }),
      });
    }
    return { decided: due.length, skipped: ids.length - found.length + holderIds.size };
  });
}
