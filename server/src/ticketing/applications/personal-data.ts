import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { PersonalData } from '../../core/personal-data';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { typeNameOf } from '../tickets/choose-type';
import { lockTicketsTo } from '../tickets/revisions';
import { wordAnswers } from '../tickets/word-answers';
import { guestNamesOf } from './find-applications';
import { removeApplications } from './store-applications';

async function applicationsOf(db: Reader, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('applications')
    .innerJoin('events', 'events.id', 'applications.eventId')
    .selectAll('applications')
    .select(['events.title', 'events.startsAt', 'events.questions', 'events.ticketTypes'])
    .where('applications.userId', '=', userId)
    .orderBy('applications.id')
    .execute();
  return rows.map((row) => ({
    event: row.title,
    eventDate: toIso(row.startsAt),
    ticketType: typeNameOf(row),
    price: toMajorUnits(row.priceMinor, row.currency),
    currency: row.currency,
    answers: wordAnswers(row),
    guests: guestNamesOf(row),
    via: row.via,
    status: row.status,
    message: row.message,
    appliedAt: toIso(row.createdAt),
    decidedAt: toIso(row.decidedAt),
  }));
}

async function removeAllOf(trx: Transaction, site: Site, userId: string): Promise<void> {
  const applications = await trx
    .selectFrom('applications')
    .select(['id', 'eventId'])
    .where('userId', '=', userId)
    .orderBy('eventId')
    .execute();
  for (const { eventId } of applications) await lockTicketsTo(trx, site, eventId);
  await removeApplications(
    trx,
    applications.map(({ id }) => id),
  );
}

export const applicationData: PersonalData = {
  tables: ['applications'],

  collect: async (db, { id }) => ({ applications: await applicationsOf(db, id) }),

  async foresee({ db, now }, { before, after }) {
    if (can(after, 'ticket:hold')) return {};
    const undecided = await db.read
      .selectFrom('applications')
      .innerJoin('events', 'events.id', 'applications.eventId')
      .select('events.title')
      .where('applications.userId', '=', before.id)
      .where('applications.status', '=', 'pending')
      .where('events.endsAt', '>', now())
      .orderBy('events.startsAt')
      .execute();
    return { applications: undecided.map(({ title }) => title) };
  },

  async onChange(trx, site, _before, { id, role }) {
    if (!can({ id, role }, 'ticket:hold')) await removeAllOf(trx, site, id);
  },

  release: (trx, site, { id }) => removeAllOf(trx, site, id),
};
