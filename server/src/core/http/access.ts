import type { RuleName } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { can, mayHold } from '../policies/can';
import { refuse } from '../refusals/catalog';
import type { Site } from '../site';
import { addRouteHook } from './add-route-hook';
import type { App } from './app-type';
import type { Refusal } from '../refusal';
import type { Actor, AdmittedToken, Authenticators, TokenScope } from './callers';
import type { FindSubject } from './subjects';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The rule that a caller must hold. The server does not start while an API route lacks it. */
    access?: 'anyone' | RuleName;
    /**
     * What the rule is asked about. Without this, the caller must hold it for everything. A list,
     * or a call whose body names its subject, lets in all who hold it for anything and asks `can` itself.
     */
    subject?: FindSubject | 'left to the handler';
    /** Which publishing tokens may call it as well. Without this, none. */
    tokens?: TokenScope;
    /** Lets in a program that holds a secret of the route's own. It has no `actor`. */
    admitsBearer?: (bearer: string) => boolean;
  }
  interface FastifyRequest {
    actor: Actor | undefined;
    token: AdmittedToken | undefined;
  }
  interface FastifyInstance {
    authenticators: Authenticators;
  }
}

const notSignedIn = (): Refusal => refuse('not_signed_in');
const notAllowed = (): Refusal => refuse('not_allowed');

export const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** Checks each route's `access` before its body is read. */
export function enforceAccess(api: App, site: Site, authenticators: Authenticators): void {
  api.decorate('authenticators', authenticators);
  api.decorateRequest('actor', undefined);
  api.decorateRequest('token', undefined);

  api.addHook('onRoute', (route) => {
    const { access, subject, tokens, admitsBearer } = route.config ?? {};
    if (!access)
      throw new Error(`${String(route.method)} ${route.url} does not say who may call it.`);
    if (access === 'anyone') return;

    addRouteHook(route, 'onRequest', async (request) => {
      const bearer = bearerOf(request);
      if (bearer && admitsBearer?.(bearer)) return;
      if (tokens && bearer) {
        const { name } = request.params as { name?: string };
        request.token = await authenticators.token(site, bearer, tokens, name);
        if (request.token) return;
      }
      request.actor = await viewerOf(site, request);
      const actor = actorOf(request);
      // Asked first, so that those who hold the rule for nothing do not learn what exists.
      if (!mayHold(actor, access)) throw notAllowed();
      if (subject === 'left to the handler') return;
      if (!can(actor, access, await subject?.(request, site))) throw notAllowed();
    });
  });
}

/**
 * For a public route that tells some people more: who is asking, if anybody. A token that no longer
 * holds is refused, so that its owner refreshes it instead of being taken for a visitor.
 */
export async function viewerOf(site: Site, request: FastifyRequest): Promise<Actor | undefined> {
  const token = bearerOf(request);
  if (!token) return undefined;
  const actor = await request.server.authenticators.person(site, token);
  if (!actor) throw notSignedIn();
  return actor;
}

/** Who is calling a guarded route. */
export function actorOf({ actor }: FastifyRequest): Actor {
  if (!actor) throw notSignedIn();
  return actor;
}
