import type { Reader } from '../../core/database/open-database';
import type { PersonalData } from '../../core/personal-data';
import { can } from '../../core/policies/can';
import { toIso } from '../../core/to-iso';
import { typeNameOf } from '../tickets/choose-type';
import { wordAnswers } from '../tickets/word-answers';
import { findPosition } from './find-places';
import { leaveEveryLine } from './leave-line';

async function placesOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('waitlist')
    .innerJoin('events', 'events.id', 'waitlist.eventId')
    .selectAll('waitlist')
    .select([
      'events.title',
      'events.startsAt',
      'events.endsAt',
      'events.questions',
      'events.ticketTypes',
    ])
    .where('waitlist.userId', '=', userId)
    .orderBy('waitlist.createdAt')
    .execute();
  return Promise.all(
    rows.map(async (row) => ({
      event: row.title,
      eventDate: toIso(row.startsAt),
      eventEndDate: toIso(row.endsAt),
      ticketType: typeNameOf(row),
      position: await findPosition(db, userId, row.eventId),
      answers: wordAnswers(row),
      via: row.via,
      joinedAt: toIso(row.createdAt),
    })),
  );
}

export const waitlistData: PersonalData = {
  tables: ['waitlist'],

  collect: async (db, { id }) => ({ waitlist: await placesOf(db, id) }),

  async foresee({ db, now }, { before, after }) {
    if (can(after, 'ticket:hold')) return {};
    const lines = await db.read
      .selectFrom('waitlist')
      .innerJoin('events', 'events.id', 'waitlist.eventId')
      .select('events.title')
      .where('waitlist.userId', '=', before.id)
      .where('events.endsAt', '>', now())
      .orderBy('events.startsAt')
      .execute();
    return { places: lines.map(({ title }) => title) };
  },

  async onChange(trx, site, _before, { id, role }) {
    if (!can({ id, role }, 'ticket:hold')) await leaveEveryLine(trx, site, id);
  },

  release: (trx, site, { id }) => leaveEveryLine(trx, site, id),
};
