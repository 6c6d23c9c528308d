import { type PersonalData, DELETED_USER } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

/** A token is its team's, so it outlives its maker's account, without their name. */
export const tokenData: PersonalData = {
  tables: ['moduleTokens'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('moduleTokens')
      .select(['module', 'label', 'createdAt'])
      .where('createdById', '=', id)
      .orderBy('id')
      .execute();
    return { publishingTokens: rows.map((row) => ({ ...row, createdAt: toIso(row.createdAt) })) };
  },

  async erase(trx, { id }) {
    await trx
      .updateTable('moduleTokens')
      .set({ createdBy: DELETED_USER, createdById: null })
      .where('createdById', '=', id)
      .execute();
  },
};
