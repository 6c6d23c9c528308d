// Each of these needs its event locked.
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { recordEach } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import type { Price } from '../tickets/agreed-price';
import { eventCancelledMail } from '../tickets/event-cancelled-mail';
import type { Holder } from '../tickets/issue-tickets';
import { pendingApplicationsTo } from './find-applications';
import { applicationReceivedMail } from './mails';

/** Somebody who becomes a holder if a host approves. */
export type Candidate = Holder & {
  userId: string;
  email: string;
  ticketTypeId: string;
  price: Price;
};

/** Stores and acknowledges an application for each. */
export async function addApplications(
  trx: Transaction,
  site: Site,
  eventId: string,
  candidates: Candidate[],
): Promise<{ id: string; userId: string }[]> {
  const added = [];
  for (const { userId, ticketTypeId, answers, price, email, language, ...more } of candidates) {
    const id = newId();
    await trx
      .insertInto('applications')
      .values({
        ...{ id, eventId, userId, ticketTypeId, answers, ...price },
        guests: JSON.stringify(more.guests ?? []),
        via: more.via ?? 'site',
        status: 'pending',
        message: '',
        createdAt: site.now(),
      })
      .execute();
    await recordEach(trx, site, 'application.received', [id]);
    const payload = { applicationId: id };
    await queueMails(trx, site, applicationReceivedMail, [{ to: email, payload, language }]);
    added.push({ id, userId });
  }
  return added;
}

/** For people who get a ticket, whoever gives it: that answers a pending application. */
export async function closeApplications(
  trx: Transaction,
  site: Site,
  eventId: string,
  userIds: string[],
): Promise<void> {
  await trx
    .updateTable('applications')
    .set({ status: 'approved', decidedAt: site.now() })
    .where('userId', 'in', userIds)
    .where('eventId', '=', eventId)
    .where('status', '=', 'pending')
    .execute();
}

export async function removeApplications(trx: Transaction, ids: string[]): Promise<void> {
  if (ids.length > 0) await trx.deleteFrom('applications').where('id', 'in', ids).execute();
}

/** For somebody whose ticket is cancelled, and who may then apply anew. */
export async function forgetApproval(
  trx: Transaction,
  eventId: string,
  userId: string,
): Promise<void> {
  await trx
    .deleteFrom('applications')
    .where('userId', '=', userId)
    .where('eventId', '=', eventId)
    .where('status', '=', 'approved')
    .execute();
}

/** For an event that is deleted. Unless it is over, those who await a decision are told. */
export async function clearApplications(
  trx: Transaction,
  site: Site,
  { id: eventId, endsAt }: EventRow,
): Promise<void> {
  if (endsAt > site.now()) {
    const pending = await pendingApplicationsTo(trx, eventId).execute();
    const mails = pending.map(({ email }) => ({
      to: email,
      payload: { eventId, hadApplied: true },
    }));
    await queueMails(trx, site, eventCancelledMail, mails);
  }
  await trx.deleteFrom('applications').where('eventId', '=', eventId).execute();
}
