import { SEARCHED } from '../../accounts/users/person-search';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { ApplicationRow, ApplicationStatus as Status } from '../applications/tables';
import { DETAILS, type Person } from './find-holders';
import { isWithin, type Scope } from './search-holders';

export interface Applicant
  extends
    Person,
    Pick<ApplicationRow, 'status' | 'message' | 'createdAt' | 'decidedAt' | 'guests'> {
  /** What a search reads of their account. */
  searched: string;
}

export async function countApplications(db: Reader, scope: Scope): Promise<Record<Status, number>> {
  const rows = await db
    .selectFrom('applications')
    .select(['status', COUNT.as('count')])
    .where(isWithin(scope))
    .groupBy('status')
    .execute();
  const countOf = (status: Status): number => rows.find((row) => row.status === status)?.count ?? 0;
  return {
    pending: countOf('pending'),
    approved: countOf('approved'),
    declined: countOf('declined'),
  };
}

/** Earliest first. */
export async function findApplicationIds(
  db: Reader,
  scope: Scope,
  statuses: readonly Status[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('applications')
    .select('id')
    .where(isWithin(scope))
    .where('status', 'in', statuses)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** In the order of `ids`. */
export async function findApplicants(db: Reader, ids: string[]): Promise<Applicant[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('applications')
    .innerJoin('users', 'users.id', 'applications.userId')
    .select(['applications.id', 'applications.createdAt', 'decidedAt', 'status', 'message'])
    .select(['ticketTypeId', 'answers', 'guests', 'name', ...DETAILS, SEARCHED.as('searched')])
    .where('applications.id', 'in', ids)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
