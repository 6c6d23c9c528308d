import { afterCommit } from '../database/after-commit';
import type { Transaction } from '../database/open-database';
import type { PersonalData } from '../personal-data';
import type { Site } from '../site';
import { toIso } from '../to-iso';
import { relabelMailFiles, removeMailFiles } from './mail-folder';
import { unqueueMail } from './queue-mail';

function changeFiles(trx: Transaction, site: Site, change: () => Promise<void>): void {
  afterCommit(trx, () =>
    change().catch((err: unknown) => site.log.error({ err }, 'A mail file could not be changed')),
  );
}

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
  async onChange(trx, site, { email: from }, { email: to }) {
    if (from === to) return;
    await trx.updateTable('outbox').set({ recipient: to }).where('recipient', '=', from).execute();
    changeFiles(trx, site, () => relabelMailFiles(site, from, to));
  },

  async release(trx, site, { email, pendingEmail }) {
    changeFiles(trx, site, () => removeMailFiles(site, email));
    if (!pendingEmail) return;
    // An address that was never verified may be somebody else's.
    const owner = trx.selectFrom('users').select('id').where('email', '=', pendingEmail);
    if (await owner.executeTakeFirst()) return;
    changeFiles(trx, site, () => removeMailFiles(site, pendingEmail));
  },

  erase: (trx, { email }) => unqueueMail(trx, { recipient: email }),
};
