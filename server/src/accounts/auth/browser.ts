import { LANGUAGE_HEADER } from '@foyer-club/shared/internal/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { networkOf } from '../../core/http/rate-limit';
import { matchLanguage } from '../../core/languages/catalogs';
import { keyedHash, newToken } from '../../core/secrets';
import type { Site } from '../../core/site';
import { IN_APP_COOKIE, setSignUpCookie, SIGN_UP_COOKIE } from './cookies';

/** Who is signing up or in, as far as a request shows. */
export interface Browser {
  /** Ties it to the sign-ups that it began. */
  token: string;
  network: string;
  inApp: boolean;
  /** That of the page that it calls from. */
  language?: string;
}

export const browserOf = (request: FastifyRequest): Browser => ({
  token: request.cookies[SIGN_UP_COOKIE] || newToken(),
  network: networkOf(request),
  inApp: request.cookies[IN_APP_COOKIE] === '1',
  language: matchLanguage(request.headers[LANGUAGE_HEADER]?.toString()),
});

/** Gives a browser its token. A repeated call gets the same one, in case the first reply was lost. */
export function markBrowser(reply: FastifyReply, site: Site): void {
  const { cookies, headers, body } = reply.request;
  const key = headers['idempotency-key'];
  const token =
    cookies[SIGN_UP_COOKIE] ||
    (key ? keyedHash(site, 'browser', JSON.stringify([key, body])) : newToken());
  cookies[SIGN_UP_COOKIE] = token;
  setSignUpCookie(reply, site, token);
}
