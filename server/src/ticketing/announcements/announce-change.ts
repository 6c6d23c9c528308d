import type { Transaction } from '../../core/database/open-database';
import { sessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { pendingApplicationsTo } from '../applications/find-applications';
import { peopleInLine } from '../waitlist/waiters';
import { eventChangedMail } from './event-changed-mail';
import { eventMovedMail } from './event-moved-mail';
import { holdersOf } from './holders';
import { listSessionChanges } from './session-changes';

/** What was announced, and to how many. */
export interface Announced {
  newTime: boolean;
  newPlace: boolean;
  holders: number;
  waiting: number;
  applicants: number;
}

/** Follows every edit of a locked event: its holders, waitlist and applicants learn of a new time or place. */
export async function announceChange(
  trx: Transaction,
  site: Site,
  before: EventRow,
  after: EventRow,
): Promise<Announced | undefined> {
  const differs = (...columns: (keyof EventRow)[]): boolean =>
    columns.some((column) => before[column] !== after[column]);
  const sessions = listSessionChanges(before, after, site.now());
  const hasSessions = sessionsOf(after).length > 0;
  const newTime = sessions.length > 0 || (!hasSessions && differs('startsAt', 'endsAt'));
  const newPlace = differs('eventType', 'location', 'meetingLink');

  if (differs('startsAt', 'endsAt', 'sessions')) await site.db.wakeUps.send(trx, 'event times');

  const isHistory = Math.max(before.endsAt, after.endsAt) <= site.now();
  if (isHistory || (!newTime && !newPlace)) return undefined;

  const { startsAt, endsAt, eventType, location } = before;
  const change = {
    newTime,
    newPlace,
    was: { startsAt, endsAt, eventType, location },
    ...(sessions.length > 0 && { sessions, wasSingle: sessionsOf(before).length === 0 }),
  };
  const holders = await holdersOf(trx, after.id).execute();
  const mails = holders.map(({ email, ticketId }) => ({
    to: email,
    payload: { ticketId, ...change },
  }));
  await queueMails(trx, site, eventChangedMail, mails);

  // Those who wait or applied were never given the meeting link.
  const move = { ...change, eventId: after.id, newPlace: differs('eventType', 'location') };
  const told = { newTime, newPlace, holders: holders.length, waiting: 0, applicants: 0 };
  if (!newTime && !move.newPlace) return told;

  const waiting = await peopleInLine(trx, after.id).execute();
  const applicants = await pendingApplicationsTo(trx, after.id).execute();
  await queueMails(trx, site, eventMovedMail, [
    ...waiting.map(({ email, userId }) => ({ to: email, payload: { userId, ...move } })),
    ...applicants.map(({ email, userId }) => ({
      to: email,
      payload: { userId, ...move, hadApplied: true },
    })),
  ]);
  return { ...told, waiting: waiting.length, applicants: applicants.length };
}
