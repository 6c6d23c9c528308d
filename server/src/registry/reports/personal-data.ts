import { type PersonalData } from '../../core/personal-data';

/** A person's reports are deleted along with their account's row. */
export const failureData: PersonalData = {
  tables: ['moduleFailures'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('moduleFailures')
      .select(['name', 'version', 'description'])
      .where('userId', '=', id)
      .orderBy('name')
      .execute();
    return { moduleFailures: rows };
  },
};
