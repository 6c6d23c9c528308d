import { DAY, HOUR, MINUTE } from '../../core/durations';
import type { Allowance, RateLimit } from '../../core/http/rate-limit';
import { reason } from '../refusals';

// A whole campus shares one address: this leaves 2,000 people room for a few mistakes each.
const perNetwork = (name: string, network: string, usedUp: RateLimit['usedUp']): RateLimit => ({
  key: [name, network],
  most: 6000,
  window: 10 * MINUTE,
  usedUp,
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
    usedUp: (wait) => reason('too_many_logins', wait),
  },
  perNetwork('failed logins', network, (wait) => reason('too_many_logins_from_network', wait)),
];

const MAIL_CODES = {
  'verification codes': { inbox: 'too_many_codes', network: 'too_many_codes_from_network' },
  'log-in codes': { inbox: 'too_many_codes', network: 'too_many_codes_from_network' },
  'reset links': { inbox: 'too_many_reset_links', network: 'too_many_reset_links_from_network' },
} as const;

/** Whoever asks, and from wherever, one inbox gets only a few of each an hour. */
export const mailLimits = (
  name: keyof typeof MAIL_CODES,
  email: string,
  network: string,
): RateLimit[] => [
  {
    key: [name, 'to', email],
    most: 5,
    window: HOUR,
    usedUp: (wait) => reason(MAIL_CODES[name].inbox, wait),
  },
  perNetwork(name, network, (wait) => reason(MAIL_CODES[name].network, wait)),
];

/** Anybody can ask for these without a password's hash to slow them, so a day has its limits too. */
export const logInCodeLimits = (email: string, network: string): RateLimit[] =>
  mailLimits('log-in codes', email, network).flatMap((limit) => [
    limit,
    { ...limit, key: [...limit.key, 'a day'], most: 3 * limit.most, window: DAY },
  ]);

/** Using it up stops log-in by code, and no other way in. */
export const wrongCodeAllowance = (email: string): Allowance => ({
  key: ['wrong log-in codes', email],
  most: 10,
  window: DAY,
});

/** For somebody who guesses at an unlocked device. A change starts the count again. */
export const passwordChangeLimit = (
  userId: string,
  passwordHash: string | null | undefined,
): RateLimit => ({
  key: ['password changes', userId, passwordHash ?? ''],
  most: 10,
  window: 15 * MINUTE,
  usedUp: (wait) => reason('too_many_wrong_passwords', wait),
});
