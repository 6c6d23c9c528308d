import { resolve } from 'node:path';
import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import type { CountryCode } from 'libphonenumber-js';
import { z } from 'zod';
import { isCurrency, isRegion, isTimeZone } from '../club/known-codes';
import {
  checkOAuthSettings,
  ENCODE_PASSWORD,
  hasBarePassword,
  mailVariables,
} from './mail-settings';
import { oidcVariables, readOidcSettings } from './oidc-settings';
import { readS3Settings, s3Variables } from './s3-settings';

const wholeNumber = (max: number, error: string) =>
  z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().max(max, error));

const environment = z.object({
  PORT: wholeNumber(65_535, 'must be a port number').default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .regex(
      /^https?:\/\/[^/\s?#@]+\/?$/i,
      'must be an address with no path, like https://club.example.edu',
    )
    .pipe(z.url('must be a web address'))
    .transform((url) => new URL(url).origin)
    .optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .refine((url) => !hasBarePassword(url), ENCODE_PASSWORD)
    .optional(),
  ...s3Variables,
  ...mailVariables,
  ...oidcVariables,
  ADMIN_EMAIL: z
    .string()
    .refine(isEmail, 'must be an e-mail address')
    .transform(normaliseEmail)
    .optional(),
  ADMIN_PASSWORD: z
    .string()
    .min(LIMITS.newPasswordMinLength, `must be at least ${LIMITS.newPasswordMinLength} characters`)
    .max(LIMITS.passwordMaxLength, `must be at most ${LIMITS.passwordMaxLength} characters`)
    .optional(),
  CLUB_NAME: z.string().default('CTRL'),
  CLUB_TIMEZONE: z
    .string()
    .refine(isTimeZone, 'must be a time zone, like Asia/Kuwait')
    .default('Asia/Kuwait'),
  CLUB_CURRENCY: z
    .string()
    .toUpperCase()
    .refine(isCurrency, 'must be a currency code, like KWD')
    .default('KWD'),
  CLUB_REGION: z
    .string()
    .toUpperCase()
    .pipe(
      z.custom<CountryCode>((code) => isRegion(String(code)), 'must be a country code, like KW'),
    )
    .default('KW'),
  SECRET: z.string().min(16, 'must be at least 16 characters').optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, with no spaces')
    .optional(),
  DRAIN_SECONDS: wholeNumber(3600, 'must be a number of seconds, up to 3600')
    .pipe(z.number().min(1, 'must be at least 1'))
    .default(25),
  TRUST_PROXY: z
    .preprocess(
      (hops: string) => ({ off: '0', false: '0', true: '1' })[hops] ?? hops,
      wholeNumber(10, 'must be the number of proxies in front of the server'),
    )
    .default(0),
  LOG_LEVEL: z
    .enum(
      ['silent', 'error', 'warn', 'info', 'debug'],
      'must be silent, error, warn, info or debug',
    )
    .default('warn'),
});

export type Settings = z.output<typeof environment> & { PUBLIC_URL: string };

export const isSetting = (name: string): boolean => name in environment.shape;

/** Validates the environment. An empty value counts as unset, as in a copied `.env` template. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env).filter(([, value]) => value?.trim());
  const result = environment.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const problems = result.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
    throw new Error(`Bad setting: ${problems.join('; ')}.`);
  }
  // Refuses half a set before anything is opened.
  readS3Settings(result.data);
  checkOAuthSettings(result.data);
  readOidcSettings(result.data);
  const { PORT, PUBLIC_URL = `http://localhost:${PORT}`, DATA_DIR } = result.data;
  return { ...result.data, PUBLIC_URL, DATA_DIR: resolve(DATA_DIR) };
}
