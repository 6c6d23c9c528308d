import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { Busy } from '../../core/http/busy';

// OWASP's figures for Argon2id, which is the library's default algorithm.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Hashing shares Node's four worker threads with files and token checks. A burst of logins gets
// at most two of them, and only one on a small machine.
const inTurn = pLimit(availableParallelism() >= 4 ? 2 : 1);

/** About ten seconds of hashing. Much more, and browsers would give up on answers still to come. */
export const MOST_WAITING_HASHES = 500;
const RETRY_SECONDS = 5;

/** For a caller that has changed nothing yet, and so can be asked to come back. */
export function refuseIfHashingIsBehind(): void {
  if (inTurn.pendingCount >= MOST_WAITING_HASHES) throw new Busy(RETRY_SECONDS);
}

// Keyboards differ in how they compose the same accented letter.
const normalise = (password: string): string => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(normalise(password), COST));
}

/** Does the same work when there is no hash, so its time does not tell who has an account. */
export async function isRightPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return inTurn(() => verify(passwordHash, normalise(password)));
  await hashPassword(password);
  return false;
}

/** About 80 random bits that are easy to read off a terminal: `k7mq-x2hd-9wfp-c4tn`. */
export function generatePassword(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const group = (): string =>
    Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}
