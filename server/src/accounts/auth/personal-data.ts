import { queueMail, unqueueMail } from '../../core/mail/queue-mail';
import type { PersonalData } from '../../core/personal-data';
import { toIso } from '../../core/to-iso';
import { findUser } from '../users/find-user';
import { adminPasswordMail, emailChangedMail } from './mails';
import { proofSubject } from './prove-owner';
import { endPasswordlessSessions } from './sessions';
import { logInSubject, withdrawCode } from './verification-codes';
import { withdrawNewEmailCode } from './withdraw-new-email';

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

  async onChange(trx, site, before, after) {
    if (before.pendingEmail !== after.pendingEmail) await withdrawNewEmailCode(trx, before);
    if (after.role === 'admin' && before.role !== 'admin') {
      await endPasswordlessSessions(trx, after.id);
      const hasPassword = (await findUser(trx, after.id))?.passwordHash;
      if (!hasPassword) await queueMail(trx, site, adminPasswordMail, after.email, null);
    }
    if (before.email === after.email) return;
    // Unsent mail follows the account, and must not bring along a code for the old address.
    await withdrawCode(trx, logInSubject(site, before.email));
    await withdrawCode(trx, proofSubject(before.id));
    await trx.deleteFrom('signUps').where('email', '=', before.email).execute();
  },

  release: (trx, site, { email }) => withdrawCode(trx, logInSubject(site, email)),

  async erase(trx, person) {
    await withdrawNewEmailCode(trx, person);
    await withdrawCode(trx, proofSubject(person.id));
    // It is addressed to where the account used to be.
    await unqueueMail(trx, {
      kind: emailChangedMail.name,
      payload: JSON.stringify({ userId: person.id }),
    });
    await trx.deleteFrom('signUps').where('email', '=', person.email).execute();
  },
};
