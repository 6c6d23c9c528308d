import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { EventRow } from '../events/tables';
import { presentHolderName } from '../tickets/find-tickets';
import type { TicketRow } from '../tickets/tables';
import { findArrivals, type Arrival } from './arrivals';

export const DETAILS = ['email', 'phoneNumber', 'college', 'major', 'studentNumber'] as const;

export type Person = Record<'id' | 'name' | 'answers' | 'ticketTypeId', string> &
  Record<(typeof DETAILS)[number], string | null>;

export interface Holder extends Person, Pick<TicketRow, 'priceMinor' | 'currency' | 'createdAt'> {
  walkIn: number;
  /** The address that a host typed for them. */
  addedAs: string | null;
  /** For a guest, the name of the holder who brings them. */
  broughtBy?: string;
  guests: string[];
  sessions: Map<string, Arrival>;
  /** The admission that counts, if there is one. */
  scanId: string | null;
  arrivedAt: number | null;
}

// A deleted account's ticket has no user either.
export const IS_WALK_IN = sql<number>`case
  when tickets.source = 'walk-in' then 1 else 0
end`;

const NO_DETAILS = { phoneNumber: null, college: null, major: null, studentNumber: null };

type Relative = Pick<TicketRow, 'id' | 'guestOf'> & { name: string };

/** The guests of these tickets, and the holders who bring those of them that are guests. */
async function findRelatives(
  db: Reader,
  eventId: string,
  tickets: Relative[],
): Promise<Relative[]> {
  const holderIds = tickets.map(({ id, guestOf }) => guestOf ?? id);
  if (holderIds.length === 0) return [];
  const named = db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .select(['tickets.id', 'guestOf', presentHolderName.as('name')])
    .where('voidedAt', 'is', null)
    .orderBy('tickets.id');
  const guests = await named
    .where('eventId', '=', eventId)
    .where('guestOf', 'in', holderIds)
    .execute();
  if (guests.length === 0) return [];
  return [...guests, ...(await named.where('tickets.id', 'in', holderIds).execute())];
}

/** Valid tickets, with who holds each and when they arrived, in the order of `ids`. */
export async function findHolders(db: Reader, event: EventRow, ids: string[]): Promise<Holder[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .select(['tickets.id', 'tickets.createdAt', 'answers', 'priceMinor', 'currency', ...DETAILS])
    .select([presentHolderName.as('name'), IS_WALK_IN.as('walkIn')])
    .select(['ticketTypeId', 'guestOf', 'addedAs', 'scanId', 'scannedAt as arrivedAt'])
    .where('tickets.id', 'in', ids)
    .where('tickets.voidedAt', 'is', null)
    .execute();
  const relatives = await findRelatives(db, event.id, rows);
  const arrivals = await findArrivals(db, event, ids);

  const holders = rows.map((row) => ({
    ...row,
    // They told this event nothing, so pasting an address must not show who is behind it.
    ...(row.addedAs !== null && { ...NO_DETAILS, email: row.addedAs }),
    broughtBy: relatives.find(({ id }) => id === row.guestOf)?.name,
    guests: relatives.filter(({ guestOf }) => guestOf === row.id).map(({ name }) => name),
    sessions: arrivals.get(row.id) ?? new Map<string, Arrival>(),
  }));
  const byId = new Map(holders.map((holder) => [holder.id, holder]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
