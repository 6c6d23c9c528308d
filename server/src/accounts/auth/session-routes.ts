import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { actorOf, bearerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { ownerInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { emailField, passwordField } from '../users/fields';
import { findUser } from '../users/find-user';
import { sessionUser, toUser } from '../users/user-record';
import { readAccessToken, signAccessToken } from './access-tokens';
import { browserOf } from './browser';
import {
  clearSessionCookies,
  REFRESH_COOKIE,
  setLanguageCookie,
  setSessionCookies,
  setSignUpCookie,
} from './cookies';
import { logIn } from './log-in';
import { rotateSession } from './rotate-session';
import { findSessionRules } from './session-rules';
import { endSession, findSessionId, rememberSession, type SessionGrant } from './sessions';

const credentials = z.object({
  email: emailField(),
  password: passwordField().min(LIMITS.logInPasswordMinLength, {
    error: ACCOUNT_MESSAGES.logInPasswordTooShort,
  }),
  rememberMe: z.boolean({ error: () => t('Remember me must be true or false') }).default(false),
});

export const sessionReply = messageReply
  .extend({
    accessToken: z.string(),
    userData: sessionUser,
    remembered: z.boolean().describe('Whether the session outlives the browser.'),
  })
  .meta({ id: 'SessionReply' });

export async function answerWithSession(
  reply: FastifyReply,
  site: Site,
  grant: SessionGrant | undefined,
  message: string,
): Promise<z.infer<typeof sessionReply>> {
  const user = grant && (await findUser(site.db.read, grant.session.userId));
  if (!grant || !user) {
    clearSessionCookies(reply, site);
    throw refuse('session_ended');
  }
  setSessionCookies(reply, site, grant);
  if (user.language) setLanguageCookie(reply, site, user.language);
  const accessToken = signAccessToken(site, grant.session.id);
  return {
    success: true,
    message,
    accessToken,
    userData: { ...(await toUser(site.db.read, user)), rules: await findSessionRules(site, user) },
    remembered: grant.session.remembered === 1,
  };
}

export function addSessionRoutes(api: App, site: Site): void {
  api.post(
    '/auth/logIn',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'logIn',
        summary: 'Start a session',
        body: credentials,
        response: { 200: sessionReply },
      },
    },
    async (request, reply) => {
      const browser = browserOf(request);
      const grant = await logIn(site, request.body, browser);
      if (grant === 'unverified') {
        setSignUpCookie(reply, site, browser.token);
        throw refuse('sign_up_waiting');
      }
      return answerWithSession(reply, site, grant, t('Logged in successfully.'));
    },
  );

  api.post(
    '/auth/refresh',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'refreshSession',
        summary: 'Exchange the refresh cookie for a new one and an access token',
        response: { 200: sessionReply },
      },
    },
    async (request, reply) => {
      const token = request.cookies[REFRESH_COOKIE] ?? '';
      const grant = await rotateSession(site, token, browserOf(request));
      return answerWithSession(reply, site, grant, t('Session restored.'));
    },
  );

  api.post(
    '/user/:id/rememberSession',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'rememberSession',
        summary: 'Let the calling session outlive the browser, from its next refresh',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await site.db.write((trx) => rememberSession(trx, site, actorOf(request).sessionId));
      return { success: true as const, message: t('This device will remember you for 30 days.') };
    },
  );

  api.post(
    '/auth/logOut',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'logOut',
        summary: 'End the session that the refresh cookie or the access token names, if any',
        response: { 200: messageReply },
      },
    },
    async (request, reply) => {
      const sessionIds = new Set([
        await findSessionId(site, request.cookies[REFRESH_COOKIE] ?? ''),
        readAccessToken(site, bearerOf(request) ?? ''),
      ]);
      for (const id of sessionIds) {
        if (id) await site.db.write((trx) => endSession(trx, id));
      }
      clearSessionCookies(reply, site);
      return { success: true as const, message: t('Logged out successfully.') };
    },
  );
}
