import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import type { Reader } from '../../core/database/open-database';
import { type PersonalData, DELETED_USER } from '../../core/personal-data';
import { loses } from '../../core/policies/loses';
import { toIso } from '../../core/to-iso';
import { reviseTicketsNaming } from './revisions';
import { cancelTicket } from './void-tickets';
import { wordAnswers } from './word-answers';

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
      'checkIns.scannedAt',
    ])
    .where('tickets.userId', '=', userId)
    .orderBy('tickets.id')
    .execute();
  return rows.map((row) => ({
    event: row.title,
    eventDate: toIso(row.startsAt),
    eventEndDate: toIso(row.endsAt),
    holderName: row.holderName,
    price: toMajorUnits(row.priceMinor, row.currency),
    currency: row.currency,
    answers: wordAnswers(row),
    registeredAt: toIso(row.createdAt),
    checkedInAt: toIso(row.scannedAt),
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

    await trx
      .updateTable('tickets')
      .set({ userId: null, holderName: DELETED_USER, answers: '{}' })
      .where('userId', '=', id)
      .execute();
  },
};
