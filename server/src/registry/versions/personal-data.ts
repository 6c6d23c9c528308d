import { type PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { erasedSignature } from '../releases/signature';

/** A version outlives its publisher's account, without their name. */
export const versionData: PersonalData = {
  tables: ['moduleVersions'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('moduleVersions')
      .select(['name', 'version', 'publishedAt'])
      .where('publishedById', '=', id)
      .orderBy('revision')
      .execute();
    return {
      modulesPublished: rows.map((row) => ({ ...row, publishedAt: toIso(row.publishedAt) })),
    };
  },

  async erase(trx, { id }) {
    await trx
      .updateTable('moduleVersions')
      .set({ publishedBy: erasedSignature('publishedBy'), publishedById: null })
      .where('publishedById', '=', id)
      .execute();
  },
};
