import type { SelectQueryBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { EventRow } from '../events/tables';
import { priceNow } from '../tickets/agreed-price';
import type { Holder } from '../tickets/issue-tickets';
import type { ApplicationRow } from './tables';

export type SignedApplication = ApplicationRow & { name: string; email: string };

/** False for an event without ticket types, which is spared every query about applications. */
export const mayHaveApplications = ({ ticketTypes }: Pick<EventRow, 'ticketTypes'>): boolean =>
  ticketTypes !== '[]';

export const guestNamesOf = ({ guests }: Pick<ApplicationRow, 'guests'>): string[] =>
  JSON.parse(guests) as string[];

/** An event's applications with their senders, earliest first. */
export function applicationsTo(
  db: Reader,
  eventId: string,
): SelectQueryBuilder<Tables, 'applications' | 'users', SignedApplication> {
  return db
    .selectFrom('applications')
    .innerJoin('users', 'users.id', 'applications.userId')
    .selectAll('applications')
    .select(['users.name', 'users.email'])
    .where('applications.eventId', '=', eventId)
    .orderBy('applications.createdAt')
    .orderBy('applications.id');
}

export const pendingApplicationsTo: typeof applicationsTo = (db, eventId) =>
  applicationsTo(db, eventId).where('status', '=', 'pending');

export function findApplication(db: Reader, id: string): Promise<ApplicationRow | undefined> {
  return db.selectFrom('applications').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findApplicationsOf(
  db: Reader,
  userIds: string[],
  eventId: string,
): Promise<ApplicationRow[]> {
  return db
    .selectFrom('applications')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('eventId', '=', eventId)
    .execute();
}

export function applicantAsHolder(event: EventRow, application: SignedApplication): Holder {
  const { userId, name: holderName, answers, email, via, ticketTypeId } = application;
  const [price, guests] = [priceNow(event, application), guestNamesOf(application)];
  return { userId, holderName, answers, email, via, ticketTypeId, price, guests };
}
