import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** A message outlives its sender's account, without its sender. */
export const announcementData: PersonalData = {
  tables: ['eventMessages'],

  async collect(db, { id }) {
    const sent = await db
      .selectFrom('eventMessages')
      .select(['subject', 'message', 'createdAt'])
      .where('senderId', '=', id)
      .orderBy('id')
      .execute();
    return {
      messagesToAttendees: sent.map((row) => ({ ...row, createdAt: toIso(row.createdAt) })),
    };
  },
};
