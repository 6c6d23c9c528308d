import type { Reader } from '../../core/database/open-database';
import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';

async function messagesFrom(db: Reader, email: string): Promise<object[]> {
  const rows = await db
    .selectFrom('contactMessages')
    .select(['name', 'email', 'phoneNumber', 'subject', 'message', 'createdAt'])
    .where('email', '=', email)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: toIso(row.createdAt) }));
}

export const contactData: PersonalData = {
  tables: ['contactMessages'],

  collect: async (db, { email }) => ({ contactMessages: await messagesFrom(db, email) }),

  // Messages follow the account, so that deleting it finds them.
  async onChange(trx, _site, { email: from }, { email: to }) {
    if (from === to) return;
    await trx.updateTable('contactMessages').set({ email: to }).where('email', '=', from).execute();
  },

  async erase(trx, { email }) {
    await trx.deleteFrom('contactMessages').where('email', '=', email).execute();
  },
};
