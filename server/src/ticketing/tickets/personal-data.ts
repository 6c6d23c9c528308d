import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import type { SelectQueryBuilder } from 'kysely';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { type PersonalData, DELETED_USER } from '../../core/personal-data';
import { loses } from '../../core/policies/loses';
import { toIso } from '../../core/to-iso';
import { sessionArrivals } from '../door/arrivals';
import { storedSessionsOf } from '../events/sessions';
import { typeNameOf } from './choose-type';
import { reviseTicket, reviseTicketsNaming } from './revisions';
import { cancelTicket } from './void-tickets';
import { wordAnswers } from './word-answers';

const ticketIdsOf = (
  db: Reader,
  userId: string,
): SelectQueryBuilder<Tables, 'tickets', { id: string }> =>
  db.selectFrom('tickets').select('id').where('userId', '=', userId);

/** Their events must be locked. */
async function eraseGuestsOf(trx: Transaction, userId: string): Promise<void> {
  const guests = await trx
    .updateTable('tickets')
    .set({ holderName: DELETED_USER })
    .where('guestOf', 'in', ticketIdsOf(trx, userId))
    .returning(['id', 'eventId'])
    .execute();
  for (const guest of guests) await reviseTicket(trx, guest);
}

async function ticketsOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .selectAll('tickets')
    .select([
      'events.title',
      'events.startsAt',
      'events.endsAt',
      'events.questions',
      'events.ticketTypes',
      'events.sessions',
      'checkIns.scannedAt',
    ])
    .where('tickets.userId', '=', userId)
    .orderBy('tickets.id')
    .execute();
  const guests = await db
    .selectFrom('tickets')
    .select(['guestOf', 'holderName', 'voidedAt'])
    .where('guestOf', 'in', ticketIdsOf(db, userId))
    .orderBy('id')
    .execute();
  const arrivals = await sessionArrivals(db).where('tickets.userId', '=', userId).execute();
  return rows.map((row) => ({
    event: row.title,
    eventDate: toIso(row.startsAt),
    eventEndDate: toIso(row.endsAt),
    holderName: row.holderName,
    addedAs: row.addedAs ?? undefined,
    ticketType: typeNameOf(row),
    guests: guests
      .filter(({ guestOf }) => guestOf === row.id)
      .map(({ holderName, voidedAt }) => ({ name: holderName, cancelledAt: toIso(voidedAt) })),
    price: toMajorUnits(row.priceMinor, row.currency),
    currency: row.currency,
    answers: wordAnswers(row),
    registeredAt: toIso(row.createdAt),
    checkedInAt: toIso(row.scannedAt),
    sessionsAttended: storedSessionsOf(row).flatMap(({ id, name }) =>
      arrivals
        .filter(({ ticketId, sessionId }) => ticketId === row.id && sessionId === id)
        .map(({ arrivedAt }) => ({ name, checkedInAt: toIso(arrivedAt) })),
    ),
    cancelledAt: toIso(row.voidedAt),
  }));
}

/** Tickets that were used, or whose event is past, outlive their account as anonymous counts. */
export const ticketData: PersonalData = {
  tables: ['tickets'],

  collect: async (db, { id }) => ({ tickets: await ticketsOf(db, id) }),

  async foresee({ db, now }, change) {
    if (change.after && !loses(change, 'ticket:hold')) return {};
    const coming = await db.read
      .selectFrom('tickets')
      .innerJoin('events', 'events.id', 'tickets.eventId')
      .select('events.title')
      .where('tickets.userId', '=', change.before.id)
      .where('tickets.voidedAt', 'is', null)
      .where('tickets.checkInId', 'is', null)
      .where('events.endsAt', '>', now())
      .orderBy('events.startsAt')
      .execute();
    return { tickets: coming.map(({ title }) => title) };
  },

  async onChange(trx, site, before, after) {
    if (before.name !== after.name) await reviseTicketsNaming(trx, site, after.id);
  },

  async release(trx, site, { id }) {
    await reviseTicketsNaming(trx, site, id);

    const coming = await trx
      .selectFrom('tickets')
      .innerJoin('events', 'events.id', 'tickets.eventId')
      .select(['tickets.id', 'tickets.eventId'])
      .where('tickets.userId', '=', id)
      .where('tickets.voidedAt', 'is', null)
      .where('events.endsAt', '>', site.now())
      .execute();
    for (const ticket of coming) await cancelTicket(trx, site, ticket);
    await eraseGuestsOf(trx, id);

    await trx
      .updateTable('tickets')
      .set({ userId: null, holderName: DELETED_USER, answers: '{}', addedAs: null })
      .where('userId', '=', id)
      .execute();
  },
};
