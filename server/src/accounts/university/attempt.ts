// An attempt is stored nowhere: it travels as the `state`, and its secrets follow from a cookie.
// So any process can finish it, and each of a browser's tabs can have its own.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../../core/durations';
import { keyedHash, newToken } from '../../core/secrets';
import type { Site } from '../../core/site';
import { forAuthRoutes } from '../auth/cookies';
import { readSigned, sign } from './signed';

const COOKIE = 'foyer_university';
const PURPOSE = 'university attempt';
export const ATTEMPT_LIFETIME = 15 * MINUTE;

/** What the person was doing when they left. */
export interface Errand {
  next: string;
  eventId?: string;
}

export interface Attempt extends Errand {
  id: string;
  nonce: string;
  expiresAt: number;
}

export type Checks = Record<'state' | 'nonce' | 'verifier', string>;

const secretsOf = (site: Site, browser: string, id: string): Omit<Checks, 'state'> => ({
  nonce: keyedHash(site, 'university nonce', browser, id),
  verifier: keyedHash(site, 'university verifier', browser, id),
});

export function beginAttempt(reply: FastifyReply, site: Site, errand: Errand): Checks {
  const browser = reply.request.cookies[COOKIE] || newToken();
  // Lax, since the browser comes back from another site.
  void reply.setCookie(COOKIE, browser, {
    ...forAuthRoutes(site),
    sameSite: 'lax',
    maxAge: ATTEMPT_LIFETIME / SECOND,
  });
  const id = newToken();
  const secrets = secretsOf(site, browser, id);
  const expiresAt = site.now() + ATTEMPT_LIFETIME;
  const attempt: Attempt = { ...errand, id, nonce: secrets.nonce, expiresAt };
  return { ...secrets, state: sign(site, PURPOSE, attempt) };
}

/** The attempt that `state` names. It has `checks` only in time, and in the browser that began it. */
export function resumeAttempt(
  { cookies }: FastifyRequest,
  site: Site,
  state: string,
): (Attempt & { checks?: Checks }) | undefined {
  const attempt = readSigned<Attempt>(site, PURPOSE, state);
  if (!attempt || attempt.expiresAt <= site.now()) return attempt;
  const secrets = secretsOf(site, cookies[COOKIE] ?? '', attempt.id);
  return secrets.nonce === attempt.nonce ? { ...attempt, checks: { ...secrets, state } } : attempt;
}
