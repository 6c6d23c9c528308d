import type { SelectQueryBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';

export interface Holder {
  ticketId: string;
  email: string;
}

type HolderQuery = SelectQueryBuilder<Tables, 'tickets' | 'users', Holder>;

/** Everybody with a valid ticket and an address, which a walk-in lacks. */
export function holdersOf(db: Reader, eventId: string): HolderQuery {
  return db
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.userId')
    .select(['tickets.id as ticketId', 'users.email'])
    .where('tickets.eventId', '=', eventId)
    .where('tickets.voidedAt', 'is', null);
}

/** The holders who take reminders and messages. */
export function subscribedHoldersOf(db: Reader, eventId: string): HolderQuery {
  return holdersOf(db, eventId).where(
    'users.id',
    'not in',
    db.selectFrom('unsubscribes').select('userId'),
  );
}
