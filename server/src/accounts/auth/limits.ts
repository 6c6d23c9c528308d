import { HOUR, MINUTE } from '../../core/durations';
import type { RateLimit } from '../../core/http/rate-limit';

// A whole campus shares one address: this leaves 2,000 people room for a few mistakes each.
const perNetwork = (what: string, network: string): RateLimit => ({
  key: [what, network],
  most: 6000,
  window: 10 * MINUTE,
  what: `${what} from your network`,
});

/** The password's hash is part of the key, so that setting a new password lifts the limit. */
export const failedLogInLimits = (
  email: string,
  passwordHash: string | null | undefined,
  network: string,
): RateLimit[] => [
  {
    key: ['failed logins', email, passwordHash ?? '', network],
    most: 10,
    window: 15 * MINUTE,
    what: 'failed logins',
  },
  perNetwork('failed logins', network),
];

/** Whoever asks, and from wherever, one inbox gets only a few of each an hour. */
export const mailLimits = (
  what: 'verification codes' | 'reset links',
  email: string,
  network: string,
): RateLimit[] => [
  { key: [what, 'to', email], most: 5, window: HOUR, what: `${what} for this email address` },
  perNetwork(what, network),
];

/** For somebody who guesses at an unlocked device. A change starts the count again. */
export const passwordChangeLimit = (
  userId: string,
  passwordHash: string | null | undefined,
): RateLimit => ({
  key: ['password changes', userId, passwordHash ?? ''],
  most: 10,
  window: 15 * MINUTE,
  what: 'wrong passwords',
});
