import { containsEvery } from '../database/dialect';
import type { PersonalData } from '../personal-data';
import { toIso } from '../to-iso';

export const usedKeysData: PersonalData = {
  tables: ['usedKeys'],

  // An answer may hold a ticket's code, and only repeats what the other sections say.
  async collect(db, { id }) {
    const rows = await db
      .selectFrom('usedKeys')
      .select('usedAt')
      .where('userId', '=', id)
      .orderBy('usedAt')
      .execute();
    return { answersKeptForADay: rows.map(({ usedAt }) => ({ answeredAt: toIso(usedAt) })) };
  },

  async erase(trx, { id, name, email }) {
    await trx.deleteFrom('usedKeys').where('userId', '=', id).execute();
    // Other people's keys stay used, without the answers that name this person.
    const traces = [id, name, email].map((text) => JSON.stringify(text));
    await trx
      .updateTable('usedKeys')
      .set({ status: null, answer: null })
      .where((eb) =>
        eb.or(traces.map((trace) => containsEvery(eb.ref('answer').$notNull(), [trace]))),
      )
      .execute();
  },
};
