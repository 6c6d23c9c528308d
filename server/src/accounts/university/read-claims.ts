import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { nameField } from '../users/fields';
import type { Identity } from './identities';

export type Claims = Record<'iss' | 'sub', string> & Record<string, unknown>;

/** Somebody whom the provider has signed in. */
export interface Claimant extends Identity {
  email?: string;
  /** Whether the provider answers for the address being theirs. */
  isVouched: boolean;
  name?: string;
}

const GOOGLE = 'https://accounts.google.com';

const isYes = (claim: unknown): boolean => ['true', '1'].includes(String(claim));

const readAddress = (claim: unknown): string | undefined =>
  typeof claim === 'string' && claim.length <= LIMITS.emailLength && isEmail(claim)
    ? normaliseEmail(claim)
    : undefined;

/** Entra's `sub` differs for each app registration. Its tenant and object ids last. */
export const entraIdOf = ({ tid, oid }: Claims): string | undefined =>
  typeof tid === 'string' && typeof oid === 'string' ? `${tid}/${oid}` : undefined;

function vouchesFor(claims: Claims, email: string): boolean {
  if (entraIdOf(claims)) return isYes(claims.xms_edov);
  if (!isYes(claims.email_verified)) return false;
  // Google checked any other address once, and it may have changed hands since.
  return claims.iss !== GOOGLE || email.endsWith('@gmail.com') || Boolean(claims.hd);
}

export function readClaims(claims: Claims): Claimant {
  const email = readAddress(claims.email);
  return {
    issuer: claims.iss,
    subject: entraIdOf(claims) ?? claims.sub,
    email: email ?? readAddress(claims.preferred_username),
    isVouched: email !== undefined && vouchesFor(claims, email),
    name: nameField().safeParse(claims.name).data,
  };
}
