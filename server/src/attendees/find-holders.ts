import { sql, type SelectQueryBuilder } from 'kysely';
import type { Reader } from '../database/open-database';
import type { Tables } from '../database/tables';
import { presentHolderName } from '../tickets/find-tickets';
import { FORMER_HOLDER } from '../tickets/release-tickets';
import type { TicketRow } from '../tickets/tables';

const DETAILS = ['email', 'phoneNumber', 'college', 'major'] as const;

type Person = Record<'id' | 'name' | 'answers', string> &
  Record<(typeof DETAILS)[number], string | null>;

export interface Holder extends Person, Pick<TicketRow, 'priceMinor' | 'currency' | 'createdAt'> {
  walkIn: number;
  /** The admission that counts, if there is one. */
  scanId: string | null;
  arrivedAt: number | null;
}

export interface Waiter extends Person {
  position: number;
}

// A deleted account's ticket has no user either.
const IS_WALK_IN = sql<number>`case
  when tickets."userId" is null and tickets."holderName" <> ${FORMER_HOLDER} then 1 else 0
end`;

/** An event's valid tickets, with who holds each and when they arrived. */
export function ticketHolders(
  db: Reader,
  eventId: string,
): SelectQueryBuilder<Tables, 'tickets', Holder> {
  return db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .select(['tickets.id', 'tickets.createdAt', 'answers', 'priceMinor', 'currency', ...DETAILS])
    .select([presentHolderName.as('name'), IS_WALK_IN.as('walkIn')])
    .select(['scanId', 'scannedAt as arrivedAt'])
    .where('tickets.eventId', '=', eventId)
    .where('tickets.voidedAt', 'is', null);
}

export async function listWaiting(db: Reader, eventId: string): Promise<Waiter[]> {
  const line = await db
    .selectFrom('waitlist')
    .innerJoin('users', 'users.id', 'waitlist.userId')
    .select(['users.id', 'name', 'answers', ...DETAILS])
    .where('eventId', '=', eventId)
    .orderBy('turn')
    .execute();
  return line.map((person, index) => ({ ...person, position: index + 1 }));
}
