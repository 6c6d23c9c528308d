import {
  sameSitePath,
  SHELL_PATHS,
  type UniversityOutcome,
} from '@foyer-club/shared/internal/rules';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Floor } from '../../core/floor-type';
import type { App } from '../../core/http/app-type';
import { askedLanguage } from '../../core/languages/asked-language';
import type { Site } from '../../core/site';
import { browserOf } from '../auth/browser';
import { setLanguageCookie, setSessionCookies } from '../auth/cookies';
import { beginAttempt, resumeAttempt, type Errand } from './attempt';
import { holdIdentity } from './pending-identity';
import { fetchClaims, readProviderError, signInUrl } from './provider';
import { readClaims } from './read-claims';
import { signIn } from './sign-in';

/** A person opens these routes, and gets a page however broken the address is. */
const parameter = (most: number) => z.string().max(most).optional().catch(undefined);

const redirect = (reply: FastifyReply, to: string): FastifyReply =>
  reply.header('cache-control', 'no-store').redirect(to, 303);

function logInPath(university: UniversityOutcome, { next, eventId }: Errand): string {
  const page = university === 'confirm' ? SHELL_PATHS.codeLogIn : SHELL_PATHS.logIn;
  return `${page}?${new URLSearchParams({ university, next, ...(eventId && { eventId }) }).toString()}`;
}

function explain({ log }: Site, err: unknown): UniversityOutcome {
  const { outcome, error } = readProviderError(err);
  if (outcome !== 'cancelled') log.warn({ err, error }, 'A university sign-in failed');
  return outcome;
}

export function addUniversityRoutes(api: App, site: Site, floors: readonly Floor[]): void {
  api.get(
    '/auth/oidc/start',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'startUniversitySignIn',
        summary: 'Send a browser to the university’s sign-in page',
        querystring: z.object({
          next: parameter(500).describe('The path on this site to come back to.'),
          eventId: parameter(100).describe('An event that is open to anyone admits a guest.'),
        }),
        response: { 303: z.null().describe('To the provider, or else to the log-in page') },
      },
    },
    async ({ query }, reply) => {
      const errand = { next: sameSitePath(query.next), eventId: query.eventId };
      if (!site.settings.OIDC_ISSUER) return redirect(reply, logInPath('unavailable', errand));
      const to = await signInUrl(site, beginAttempt(reply, site, errand)).catch((error) => {
        explain(site, error);
        return logInPath('unavailable', errand);
      });
      return redirect(reply, to);
    },
  );

  api.get(
    '/auth/oidc/callback',
    {
      config: { access: 'anyone' },
      // A link checker must not spend the answer.
      exposeHeadRoute: false,
      schema: {
        operationId: 'finishUniversitySignIn',
        summary: 'Take the provider’s answer, and start a session',
        querystring: z.object({ state: parameter(8000) }),
        response: { 303: z.null().describe('To the page that was left, or to the log-in page') },
      },
    },
    async (request, reply) => {
      const attempt = resumeAttempt(request, site, request.query.state ?? '');
      if (!attempt?.checks) return redirect(reply, logInPath('invalid', attempt ?? { next: '/' }));

      const { search } = new URL(request.url, site.settings.PUBLIC_URL);
      const claimant = await fetchClaims(site, search, attempt.checks).then(readClaims, (error) =>
        explain(site, error),
      );
      if (typeof claimant === 'string') return redirect(reply, logInPath(claimant, attempt));

      const { inApp } = browserOf(request);
      const language = askedLanguage(request);
      const outcome = await signIn(site, claimant, { attempt, inApp, language, floors });
      if (outcome === 'confirm') {
        holdIdentity(reply, site, claimant);
        // In the fragment, the address reaches no proxy's log.
        const fragment = new URLSearchParams({ email: claimant.email ?? '' });
        return redirect(reply, `${logInPath(outcome, attempt)}#${fragment.toString()}`);
      }
      if (typeof outcome === 'string') return redirect(reply, logInPath(outcome, attempt));

      setSessionCookies(reply, site, outcome.grant);
      if (outcome.user.language) setLanguageCookie(reply, site, outcome.user.language);
      return redirect(reply, attempt.next);
    },
  );
}
