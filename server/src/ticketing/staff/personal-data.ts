import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** A person's duties are deleted along with their account's row, and outlast a change of role. */
export const staffData: PersonalData = {
  tables: ['eventStaff'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('eventStaff')
      .innerJoin('events', 'events.id', 'eventStaff.eventId')
      .select(['events.title as event', 'duty', 'addedAs', 'addedAt'])
      .where('userId', '=', id)
      .orderBy('addedAt')
      .execute();
    return { eventDuties: rows.map((row) => ({ ...row, addedAt: toIso(row.addedAt) })) };
  },
};
