import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { presentHolderName } from '../tickets/find-tickets';
import type { TicketRow } from '../tickets/tables';

export const DETAILS = ['email', 'phoneNumber', 'college', 'major', 'studentNumber'] as const;

export type Person = Record<'id' | 'name' | 'answers', string> &
  Record<(typeof DETAILS)[number], string | null>;

export interface Holder extends Person, Pick<TicketRow, 'priceMinor' | 'currency' | 'createdAt'> {
  walkIn: number;
  /** The admission that counts, if there is one. */
  scanId: string | null;
  arrivedAt: number | null;
}

// A deleted account's ticket has no user either.
export const IS_WALK_IN = sql<number>`case
  when tickets.source = 'walk-in' then 1 else 0
end`;

/** Valid tickets, with who holds each and when they arrived, in the order of `ids`. */
export async function findHolders(db: Reader, ids: string[]): Promise<Holder[]> {
  if (ids.length === 0) return [];
  const holders = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .select(['tickets.id', 'tickets.createdAt', 'answers', 'priceMinor', 'currency', ...DETAILS])
    .select([presentHolderName.as('name'), IS_WALK_IN.as('walkIn')])
    .select(['scanId', 'scannedAt as arrivedAt'])
    .where('tickets.id', 'in', ids)
    .where('tickets.voidedAt', 'is', null)
    .execute();
  const byId = new Map(holders.map((holder) => [holder.id, holder]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
