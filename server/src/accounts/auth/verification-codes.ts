import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { DAY, MINUTE } from '../../core/durations';
import type { Refusal } from '../../core/refusal';
import type { MailKind } from '../../core/mail/mail';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { keyedHash } from '../../core/secrets';
import { refuse } from '../refusals';
import type { VerificationCodeRow } from './tables';

export const CODE_MINUTES = 15;
export const MOST_TRIES = 5;

export type CodeMailKind = MailKind<{ codeId: string }>;

// A million codes are soon tried against a plain hash, so a leaked database must not be enough.
const hashCode = (site: Site, codeId: string, code: string): string =>
  keyedHash(site, 'verification code', codeId, code);

/** The address is hashed, since it may be that of somebody who never asked. */
export const logInSubject = (site: Site, email: string): string =>
  `log-in ${keyedHash(site, 'log-in code', email)}`;

/** Withdraws the subject's code, if it has one, and queues the mail that will carry the next. */
export async function requestCode(
  trx: Transaction,
  site: Site,
  { subject, kind, to }: { subject: string; kind: CodeMailKind; to: string },
): Promise<void> {
  const unsent = {
    id: newId(),
    codeHash: null,
    tries: 0,
    validUntil: null,
    spentBy: null,
    expiresAt: site.now() + DAY,
  };
  await trx
    .insertInto('verificationCodes')
    .values({ subject, ...unsent })
    .onConflict((conflict) => conflict.column('subject').doUpdateSet(unsent))
    .execute();
  await queueMail(trx, site, kind, to, { codeId: unsent.id }, currentLanguage().code);
}

/**
 * Makes the code for a mail that is being sent. It follows from its id and the site's secret, so a
 * second mail brings the same one. Undefined when it has been withdrawn or used.
 */
export async function makeCode(site: Site, codeId: string): Promise<string | undefined> {
  const length = LIMITS.verificationCodeLength;
  const drawn = Buffer.from(keyedHash(site, 'code digits', codeId), 'base64url').readUIntBE(0, 6);
  const code = String(drawn % 10 ** length).padStart(length, '0');
  const { numUpdatedRows } = await site.db.write((trx) =>
    trx
      .updateTable('verificationCodes')
      .set({
        codeHash: hashCode(site, codeId, code),
        validUntil: site.now() + CODE_MINUTES * MINUTE,
      })
      .where('id', '=', codeId)
      .where('spentBy', 'is', null)
      .executeTakeFirst(),
  );
  return numUpdatedRows ? code : undefined;
}

/**
 * Gives the candidate whose code `typed` is, and spends one try of the codes that it is not. A refusal
 * is returned, not thrown, because the transaction must commit for the try to count.
 */
export async function tryCode<Candidate extends { id: string }>(
  trx: Transaction,
  site: Site,
  candidates: Candidate[],
  typed: string,
): Promise<Candidate | Refusal> {
  let isAnyAlive = false;
  for (const candidate of candidates) {
    const code = await trx
      .updateTable('verificationCodes')
      .set((eb) => ({ tries: eb('tries', '+', 1) }))
      .where('subject', '=', candidate.id)
      .where('tries', '<', MOST_TRIES)
      .where('validUntil', '>', site.now())
      .returning(['id', 'codeHash'])
      .executeTakeFirst();
    if (!code) continue;
    if (code.codeHash === hashCode(site, code.id, typed)) {
      await trx
        .updateTable('verificationCodes')
        .set((eb) => ({ tries: eb('tries', '-', 1) }))
        .where('subject', '=', candidate.id)
        .execute();
      return candidate;
    }
    isAnyAlive = true;
  }
  return refuse(isAnyAlive ? 'code_wrong' : 'code_expired').at('code');
}

/** Stores what only a log-in code has, or keeps its row for longer. */
export async function amendCode(
  trx: Transaction,
  subject: string,
  change: Partial<Pick<VerificationCodeRow, 'eventId' | 'spentBy' | 'expiresAt'>>,
): Promise<void> {
  await trx.updateTable('verificationCodes').set(change).where('subject', '=', subject).execute();
}

export async function withdrawCode(trx: Transaction, subject: string): Promise<void> {
  await trx.deleteFrom('verificationCodes').where('subject', '=', subject).execute();
}
