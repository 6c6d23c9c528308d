import type { CookieSerializeOptions } from '@fastify/cookie';
import { LINKED_LANGUAGE_COOKIE, SAVED_LANGUAGE_COOKIE } from '@foyer-club/shared/internal/rules';
import type { FastifyReply } from 'fastify';
import { DAY, SECOND } from '../../core/durations';
import type { Site } from '../../core/site';
import type { SessionGrant } from './sessions';

export const REFRESH_COOKIE = 'foyer_refresh';
export const SIGN_UP_COOKIE = 'foyer_sign_up';
/** The shell sets it while it runs as a Home Screen app, which has a cookie jar of its own. */
export const IN_APP_COOKIE = 'foyer_in_app';
/** No secret: it tells the shell that a refresh is worth asking for. */
const SIGNED_IN_COOKIE = 'foyer_signed_in';

const isSecure = ({ settings }: Site): boolean => settings.PUBLIC_URL.startsWith('https:');

export const forAuthRoutes = (site: Site): CookieSerializeOptions => ({
  path: '/api/auth',
  httpOnly: true,
  sameSite: 'strict',
  secure: isSecure(site),
});

// Lax, so that a page opened from a link in a mail can read it.
export const forScripts = (site: Site): CookieSerializeOptions => ({
  path: '/',
  sameSite: 'lax',
  secure: isSecure(site),
});

export function setSessionCookies(reply: FastifyReply, site: Site, grant: SessionGrant): void {
  const { remembered, expiresAt } = grant.session;
  const maxAge = remembered ? Math.ceil((expiresAt - site.now()) / SECOND) : undefined;
  void reply
    .setCookie(REFRESH_COOKIE, grant.refreshToken, { ...forAuthRoutes(site), maxAge })
    .setCookie(SIGNED_IN_COOKIE, '1', { ...forScripts(site), maxAge });
}

/** Has this browser's next pages come in the language that the account has saved. */
export function setLanguageCookie(reply: FastifyReply, site: Site, code: string): void {
  const maxAge = (365 * DAY) / SECOND;
  void reply.setCookie(SAVED_LANGUAGE_COOKIE, code, { ...forScripts(site), maxAge });
  // It would only hide a later choice, made on another device.
  if (reply.request.cookies[LINKED_LANGUAGE_COOKIE] === code)
    void reply.clearCookie(LINKED_LANGUAGE_COOKIE, forScripts(site));
}

export function clearSessionCookies(reply: FastifyReply, site: Site): void {
  void reply
    .clearCookie(REFRESH_COOKIE, forAuthRoutes(site))
    .clearCookie(SIGNED_IN_COOKIE, forScripts(site));
}

export function setSignUpCookie(reply: FastifyReply, site: Site, browserToken: string): void {
  void reply.setCookie(SIGN_UP_COOKIE, browserToken, forAuthRoutes(site));
}
