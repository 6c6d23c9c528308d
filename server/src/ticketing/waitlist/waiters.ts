import { searchWords } from '@foyer-club/shared/internal/rules';
import type { SelectQueryBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { Candidate } from '../applications/store-applications';
import type { EventRow } from '../events/tables';
import { refuse } from '../refusals';
import { priceNow } from '../tickets/agreed-price';
import { findTicketOf } from '../tickets/find-tickets';
import type { WaitlistRow } from './tables';

export type Waiter = WaitlistRow & { name: string; email: string };

export function peopleInLine(
  db: Reader,
  eventId: string,
): SelectQueryBuilder<Tables, 'waitlist' | 'users', Waiter> {
  return db
    .selectFrom('waitlist')
    .innerJoin('users', 'users.id', 'waitlist.userId')
    .selectAll('waitlist')
    .select(['users.name', 'users.email'])
    .where('eventId', '=', eventId);
}

/** Somebody whom an admin picked from a line, which may have moved since. */
export async function getWaiter(db: Reader, eventId: string, userId: string): Promise<Waiter> {
  const waiter = await peopleInLine(db, eventId).where('userId', '=', userId).executeTakeFirst();
  if (waiter) return waiter;
  throw (await findTicketOf(db, userId, eventId))
    ? refuse('waiter_has_seat')
    : refuse('not_waiting');
}

/** The first in line whose name has every word of this one. */
export async function findNamesake(
  db: Reader,
  eventId: string,
  name: string,
): Promise<Waiter | undefined> {
  const words = searchWords(name);
  const line = await peopleInLine(db, eventId).orderBy('turn').execute();
  return line.find((waiter) => {
    const own = searchWords(waiter.name);
    return words.length > 0 && words.every((word) => own.includes(word));
  });
}

export function asHolder(event: EventRow, waiter: Waiter): Candidate {
  const { userId, name: holderName, answers, email, via, ticketTypeId } = waiter;
  return { userId, holderName, answers, email, via, ticketTypeId, price: priceNow(event, waiter) };
}
