import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** An opt-out is deleted along with the account's row. */
export const subscriptionData: PersonalData = {
  tables: ['unsubscribes'],

  async collect(db, { id }) {
    const optOut = await db
      .selectFrom('unsubscribes')
      .select('createdAt')
      .where('userId', '=', id)
      .executeTakeFirst();
    return { unsubscribedAt: toIso(optOut?.createdAt ?? null) };
  },
};
