import type { Transaction } from '../../core/database/open-database';
import { unqueueMail } from '../../core/mail/queue-mail';
import type { Person, PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { newEmailCodeMail } from './mails';
import { withdrawCode } from './verification-codes';

/** An address that was never verified may be somebody else's, whose other mail must still go. */
async function unqueueCode(trx: Transaction, { pendingEmail }: Person): Promise<void> {
  if (pendingEmail)
    await unqueueMail(trx, { recipient: pendingEmail, kind: newEmailCodeMail.name });
}

/** Sessions, with their tokens, and reset links are deleted along with the account's row. */
export const authData: PersonalData = {
  tables: ['sessions', 'refreshTokens', 'signUps', 'verificationCodes', 'passwordResets'],

  async collect(db, { id }) {
    const rows = await db
      .selectFrom('sessions')
      .select(['remembered', 'expiresAt'])
      .where('userId', '=', id)
      .orderBy('id')
      .execute();
    return {
      sessions: rows.map((row) => ({
        remembered: row.remembered === 1,
        endsAt: toIso(row.expiresAt),
      })),
    };
  },

  async onChange(trx, _site, before, after) {
    if (before.pendingEmail !== after.pendingEmail) await unqueueCode(trx, before);
  },

  async erase(trx, person) {
    await withdrawCode(trx, person.id);
    await unqueueCode(trx, person);
    await trx.deleteFrom('signUps').where('email', '=', person.email).execute();
  },
};
