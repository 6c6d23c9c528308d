import type { PersonalData } from '../personal-data';
import { toIso } from '../to-iso';
import { unqueueMail } from './queue-mail';

export const mailData: PersonalData = {
  tables: ['outbox'],

  async collect(db, { email }) {
    const rows = await db
      .selectFrom('outbox')
      .select(['kind', 'createdAt'])
      .where('recipient', '=', email)
      .orderBy('id')
      .execute();
    return {
      unsentMail: rows.map(({ kind, createdAt }) => ({ kind, queuedAt: toIso(createdAt) })),
    };
  },

  // Unsent mail follows the account, so that deleting it finds them.
  async onChange(trx, _site, { email: from }, { email: to }) {
    if (from === to) return;
    await trx.updateTable('outbox').set({ recipient: to }).where('recipient', '=', from).execute();
  },

  erase: (trx, { email }) => unqueueMail(trx, { recipient: email }),
};
