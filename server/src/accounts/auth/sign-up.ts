// An address that has an account goes through the same steps. Only its mail differs.
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import type { Reader, Transaction } from '../../core/database/open-database';
import { DAY, MINUTE } from '../../core/durations';
import { countUse } from '../../core/http/rate-limit';
import { nameAccount } from '../../core/journal/named';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { createUser } from '../users/create-user';
import { emailTaken, findUserByEmail } from '../users/find-user';
import type { Browser } from './browser';
import { mailLimits } from './limits';
import { signUpCodeMail } from './mails';
import { hashPassword, isRightPassword } from './passwords';
import { hashToken } from '../../core/secrets';
import { recordAccount } from '../users/record-account';
import { startSession, type SessionGrant } from './sessions';
import { checkClubRules } from './sign-up-rules';
import type { SignUpRow } from './tables';
import { CODE_MINUTES, requestCode, tryCode, withdrawCode } from './verification-codes';

type Details = Pick<SignUpRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major'>;

/** Each costs a failed log-in another hash. */
const ATTEMPTS_TRIED_AT_LOG_IN = 3;

const mailCode = (trx: Transaction, site: Site, { id, email }: SignUpRow): Promise<void> =>
  requestCode(trx, site, { subject: id, kind: signUpCodeMail, to: email });

const isOwn = ({ browserHash }: SignUpRow, { token }: Browser): boolean =>
  browserHash === hashToken(token);

/** The attempts for `email`, latest first. A salted hash shows which one made the account. */
async function findAttempts(
  db: Reader,
  email: string,
): Promise<Record<'waiting' | 'finished', SignUpRow[]>> {
  const all = await db
    .selectFrom('signUps')
    .selectAll()
    .where('email', '=', email)
    .orderBy('id', 'desc')
    .execute();
  const user = await findUserByEmail(db, email);
  return {
    waiting: all.filter(({ passwordHash }) => passwordHash !== user?.passwordHash),
    finished: all.filter(({ passwordHash }) => passwordHash === user?.passwordHash),
  };
}

/**
 * Those that a browser may finish. Anybody can begin one for any address, with a password of their
 * own, so a browser that began one is held to that one.
 */
function openTo(browser: Browser, site: Site, attempts: SignUpRow[]): SignUpRow[] {
  const own = attempts.filter((attempt) => isOwn(attempt, browser));
  return (own.length ? own : attempts).filter(({ expiresAt }) => expiresAt > site.now());
}

export async function beginSignUp(
  site: Site,
  { password, ...details }: Details & { password: string },
  { token, network }: Browser,
): Promise<void> {
  checkClubRules(await readClub(site), details);
  const { email } = details;
  await site.db.write((trx) =>
    countUse(trx, site, mailLimits('verification codes', email, network)),
  );

  const attempt = {
    ...details,
    id: newId(),
    browserHash: hashToken(token),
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

/** Hands a browser the waiting attempt whose password it knows. False when there is none. */
export async function resumeSignUp(
  site: Site,
  { email, password }: { email: string; password: string },
  { token }: Browser,
): Promise<boolean> {
  const { waiting } = await findAttempts(site.db.read, email);
  for (const { id, passwordHash, expiresAt } of waiting.slice(0, ATTEMPTS_TRIED_AT_LOG_IN)) {
    if (expiresAt <= site.now() || !(await isRightPassword(password, passwordHash))) continue;
    await site.db.write((trx) =>
      trx
        .updateTable('signUps')
        .set({ browserHash: hashToken(token) })
        .where('id', '=', id)
        .execute(),
    );
    return true;
  }
  return false;
}

export function resendCode(site: Site, email: string, browser: Browser): Promise<void> {
  return site.db.write(async (trx) => {
    const { waiting, finished } = await findAttempts(trx, email);
    const unheardOf = finished.filter((attempt) => isOwn(attempt, browser));
    const [attempt] = openTo(browser, site, [...waiting, ...unheardOf]);
    if (!attempt) throw refuse('no_sign_up_waiting');
    await countUse(trx, site, mailLimits('verification codes', email, browser.network));
    await mailCode(trx, site, attempt);
  });
}

async function findByCode(
  trx: Transaction,
  site: Site,
  { email, code }: { email: string; code: string },
  browser: Browser,
): Promise<SignUpRow | Refusal> {
  const { waiting, finished } = await findAttempts(trx, email);
  // A finished attempt takes its own code again, and shows in no refusal.
  const repeated = await tryCode(trx, site, finished, code);
  if (!(repeated instanceof Refusal)) return repeated;
  const open = openTo(browser, site, waiting);
  return open.length > 0 ? tryCode(trx, site, open, code) : refuse('no_sign_up_waiting');
}

/** The id of the account that an attempt makes, or has made. Undefined when another has its address. */
async function makeAccount(
  trx: Transaction,
  site: Site,
  { id, browserHash, expiresAt, ...person }: SignUpRow,
  { language }: Browser,
): Promise<string | undefined> {
  const after = await createUser(trx, site, { ...person, language, role: 'user' });
  if (!after) {
    const user = await findUserByEmail(trx, person.email);
    return user?.passwordHash === person.passwordHash ? user.id : undefined;
  }
  await trx.deleteFrom('signUps').where('email', '=', after.email).where('id', '!=', id).execute();
  // It stays as long as its code, in case the reply is lost.
  await trx
    .updateTable('signUps')
    .set({ expiresAt: site.now() + CODE_MINUTES * MINUTE })
    .where('id', '=', id)
    .execute();
  await recordAccount(trx, site, 'account.signedUp', { by: nameAccount(after), after });
  return after.id;
}

/** With `logIn`, it gives a session too, but only to the browser that began the attempt. */
export async function finishSignUp(
  site: Site,
  { logIn, ...typed }: { email: string; code: string; logIn: boolean },
  browser: Browser,
): Promise<SessionGrant | undefined> {
  const outcome = await site.db.write(async (trx) => {
    const attempt = await findByCode(trx, site, typed, browser);
    if (attempt instanceof Refusal) return attempt;
    const userId = await makeAccount(trx, site, attempt, browser);
    if (!userId) return emailTaken();
    if (!logIn || !isOwn(attempt, browser)) return undefined;
    return startSession(trx, site, userId, { remembered: false, inApp: browser.inApp });
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
