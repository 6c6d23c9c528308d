import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** An opt-out is deleted along with the account's row. A message outlives it, without its sender. */
export const announcementData: PersonalData = {
  tables: ['unsubscribes', 'eventMessages'],

  async collect(db, { id }) {
    const optOut = await db
      .selectFrom('unsubscribes')
      .select('createdAt')
      .where('userId', '=', id)
      .executeTakeFirst();
    const sent = await db
      .selectFrom('eventMessages')
      .select(['subject', 'message', 'createdAt'])
      .where('senderId', '=', id)
      .orderBy('id')
      .execute();
    return {
      unsubscribedAt: toIso(optOut?.createdAt ?? null),
      messagesToAttendees: sent.map((row) => ({ ...row, createdAt: toIso(row.createdAt) })),
    };
  },
};
