// An identity waits in its browser until a mailed code proves its address there.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../../core/durations';
import type { Site } from '../../core/site';
import { forAuthRoutes } from '../auth/cookies';
import type { Claimant } from './read-claims';
import { readSigned, sign } from './signed';

const COOKIE = 'foyer_university_pending';
const PURPOSE = 'pending identity';
const LIFETIME = 15 * MINUTE;

export function holdIdentity(reply: FastifyReply, site: Site, claimant: Claimant): void {
  const held = sign(site, PURPOSE, { ...claimant, expiresAt: site.now() + LIFETIME });
  void reply.setCookie(COOKIE, held, { ...forAuthRoutes(site), maxAge: LIFETIME / SECOND });
}

/** The identity that this browser holds for `email`, if any. */
export function heldIdentity(
  { cookies }: FastifyRequest,
  site: Site,
  email: string,
): Claimant | undefined {
  if (!cookies[COOKIE]) return undefined;
  const held = readSigned<Claimant & { expiresAt: number }>(site, PURPOSE, cookies[COOKIE]);
  return held?.email === email && held.expiresAt > site.now() ? held : undefined;
}

export function dropIdentity(reply: FastifyReply, site: Site): void {
  if (reply.request.cookies[COOKIE]) void reply.clearCookie(COOKIE, forAuthRoutes(site));
}
