import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import { countUse } from '../../core/http/rate-limit';
import { nameAccount } from '../../core/journal/named';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { createUser } from '../users/create-user';
import { emailTaken, findUserByEmail } from '../users/find-user';
import { mailLimits } from './limits';
import { signUpCodeMail } from './mails';
import { hashPassword } from './passwords';
import { hashToken } from '../../core/secrets';
import { recordAccount } from '../users/record-account';
import { checkClubRules } from './sign-up-rules';
import type { SignUpRow } from './tables';
import { requestCode, spendCode, withdrawCode } from './verification-codes';

type Details = Pick<SignUpRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major'>;

/** Who is signing up, as far as a request shows. */
export interface Applicant {
  browserToken: string;
  network: string;
}

const mailCode = (trx: Transaction, site: Site, { id, email }: SignUpRow): Promise<void> =>
  requestCode(trx, site, { subject: id, kind: signUpCodeMail, to: email });

/**
 * The attempts for `email` that a browser may finish, latest first. Anybody can begin one for any
 * address, with a password of their own, so a browser that began one is held to that one.
 */
async function findAttempts(
  trx: Transaction,
  site: Site,
  email: string,
  { browserToken }: Applicant,
): Promise<[SignUpRow, ...SignUpRow[]]> {
  const all = await trx
    .selectFrom('signUps')
    .selectAll()
    .where('email', '=', email)
    .orderBy('id', 'desc')
    .execute();
  const own = all.filter(({ browserHash }) => browserHash === hashToken(browserToken));
  const [latest, ...earlier] = (own.length ? own : all).filter((row) => row.expiresAt > site.now());
  if (!latest) throw refuse('no_sign_up_waiting');
  return [latest, ...earlier];
}

export async function beginSignUp(
  site: Site,
  { password, ...details }: Details & { password: string },
  { browserToken, network }: Applicant,
): Promise<void> {
  checkClubRules(await readClub(site), details);
  const { email } = details;
  await site.db.write((trx) =>
    countUse(trx, site, mailLimits('verification codes', email, network)),
  );
  if (await findUserByEmail(site.db.read, email)) throw emailTaken();

  const attempt = {
    ...details,
    id: newId(),
    browserHash: hashToken(browserToken),
    passwordHash: await hashPassword(password),
    expiresAt: site.now() + DAY,
  };
  await site.db.write(async (trx) => {
    const replaced = await trx
      .deleteFrom('signUps')
      .where('email', '=', email)
      .where('browserHash', '=', attempt.browserHash)
      .returning('id')
      .execute();
    for (const { id } of replaced) await withdrawCode(trx, id);
    await trx.insertInto('signUps').values(attempt).execute();
    await mailCode(trx, site, attempt);
  });
}

export function resendCode(site: Site, email: string, applicant: Applicant): Promise<void> {
  return site.db.write(async (trx) => {
    const [attempt] = await findAttempts(trx, site, email, applicant);
    await countUse(trx, site, mailLimits('verification codes', email, applicant.network));
    await mailCode(trx, site, attempt);
  });
}

export async function finishSignUp(
  site: Site,
  { email, code }: { email: string; code: string },
  applicant: Applicant,
): Promise<void> {
  const refusal = await site.db.write(async (trx) => {
    const attempts = await findAttempts(trx, site, email, applicant);
    const attempt = await spendCode(trx, site, attempts, code);
    if (attempt instanceof Refusal) return attempt;

    const { id, browserHash, expiresAt, ...person } = attempt;
    const after = await createUser(trx, site, { ...person, role: 'user' });
    if (!after) return emailTaken();
    await trx.deleteFrom('signUps').where('email', '=', email).execute();
    await recordAccount(trx, site, 'account.signedUp', { by: nameAccount(after), after });
    return undefined;
  });
  if (refusal) throw refusal;
}
