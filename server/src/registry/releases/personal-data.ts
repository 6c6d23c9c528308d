import { type PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { erasedSignature } from './signature';

/** A module's history outlives an account, without its name. */
export const historyData: PersonalData = {
  tables: ['moduleHistory'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('moduleHistory')
      .select(['name', 'action', 'version', 'at'])
      .where('byId', '=', id)
      .orderBy('revision')
      .execute();
    return { moduleChanges: rows.map((row) => ({ ...row, at: toIso(row.at) })) };
  },

  async erase(trx, { id }) {
    await trx
      .updateTable('moduleHistory')
      .set({ by: erasedSignature('by'), byId: null })
      .where('byId', '=', id)
      .execute();
  },
};
