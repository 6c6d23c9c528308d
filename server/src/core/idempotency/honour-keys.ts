import type { FastifyReply, FastifyRequest } from 'fastify';
import { bearerOf } from '../http/access';
import { addRouteHook } from '../http/add-route-hook';
import type { App } from '../http/app-type';
import { Refusal } from '../refusal';
import { refuse } from '../refusals/catalog';
import { keyedHash } from '../secrets';
import type { Site } from '../site';
import { withClaim, type Claim } from './claim-on-write';
import { earlierUse, replay, withoutSecrets } from './replay';
import { claimKeys, releaseKey, storeAnswer, type Key } from './used-keys';

declare module 'fastify' {
  interface FastifyContextConfig {
    /**
     * Without this, a POST's first transaction is its change, and claims the `Idempotency-Key`.
     * `answer only` is for work that is harmless to redo after a crash, or that calls `claimKeys`
     * itself. `ignored` is for a call that opens or ends a session.
     */
    idempotency?: 'answer only' | 'ignored';
  }
}

/** A request that is being done under a key. */
interface Attempt {
  key: Key;
  claim?: Claim;
  end: () => void;
}

const attempts = new WeakMap<FastifyRequest, Attempt>();

/** For a route that claims the key itself. */
export const keyOf = (request: FastifyRequest): Key | undefined => attempts.get(request)?.key;

function toKey(site: Site, request: FastifyRequest, sent: string): Key {
  const { actor, token, routeOptions, params, query, body } = request;
  // A body may hold a password. The key is never stored, so no guess can be tried against this.
  const bodyHash = keyedHash(site, 'body', sent, JSON.stringify([query, body]));
  // A visitor is known only by what they sent: a campus shares an address, and a phone changes its own.
  const caller = actor?.id ?? (token && bearerOf(request)) ?? bodyHash;
  const address = JSON.stringify([routeOptions.url, params]);
  return { id: keyedHash(site, 'key', caller, address, sent), userId: actor?.id ?? null, bodyHash };
}

const claimFor = (site: Site, key: Key): Claim => ({
  state: 'due',
  async make(trx) {
    if ((await claimKeys(trx, site, [key])) === 0) throw refuse('already_done');
  },
});

/** Makes every POST under `api` do its work once for each `Idempotency-Key`, and repeat its answer. */
export function honourKeys(api: App, site: Site): void {
  /** Lets a second press wait for the first, however long that takes, if this process has both. */
  const underWay = new Map<string, Promise<void>>();

  async function begin(request: FastifyRequest, key: Key): Promise<Attempt> {
    while (underWay.has(key.id)) await underWay.get(key.id);
    const attempt: Attempt = { key, end: () => undefined };
    const ended = new Promise<void>((resolve) => {
      attempt.end = () => {
        underWay.delete(key.id);
        resolve();
      };
    });
    underWay.set(key.id, ended);
    attempts.set(request, attempt);
    return attempt;
  }

  async function doOnce(reply: FastifyReply, key: Key, work: () => unknown): Promise<unknown> {
    const attempt = await begin(reply.request, key);
    const before = await earlierUse(site, key);
    if (before) return replay(reply, key, before);

    if (!reply.routeOptions.config.idempotency) attempt.claim = claimFor(site, key);
    try {
      return await (attempt.claim ? withClaim(attempt.claim, work) : work());
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      if (attempt.claim?.state === 'made') await releaseKey(site, key);
      // It may have been refused because another process has just done it.
      const meanwhile = await earlierUse(site, key);
      if (meanwhile) return replay(reply, key, meanwhile);
      throw error;
    }
  }

  async function keepAnswer(
    reply: FastifyReply,
    { key, claim }: Attempt,
    sent: unknown,
  ): Promise<void> {
    const { statusCode: status } = reply;
    if (status >= 300 || typeof sent !== 'string' || reply.hasHeader('foyer-replayed')) return;
    // It changed nothing, as a preview does.
    if (claim && claim.state !== 'made') return;
    await storeAnswer(site, { ...key, status, answer: withoutSecrets(sent), usedAt: site.now() });
  }

  api.addHook('onRoute', (route) => {
    if (route.method !== 'POST' || route.config?.idempotency === 'ignored') return;

    const { handler } = route;
    route.handler = function (request, reply) {
      const sent = request.headers['idempotency-key'];
      if (!sent) return handler.call(this, request, reply);
      const key = toKey(site, request, String(sent));
      return doOnce(reply, key, () => handler.call(this, request, reply));
    };

    addRouteHook(route, 'onSend', (request, reply, payload, done) => {
      const attempt = attempts.get(request);
      if (!attempt) return done(null, payload);
      attempts.delete(request);
      void keepAnswer(reply, attempt, payload)
        .catch((err: unknown) => request.log.warn({ err }, 'An answer could not be stored'))
        .then(() => {
          attempt.end();
          done(null, payload);
        });
    });
  });
}
