import type { FastifyRequest } from 'fastify';
import { DAY, HOUR } from '../durations';
import { host } from '../policies/ties';
import { reason } from '../refusals/catalog';
import type { Site } from '../site';
import { addRouteHook } from './add-route-hook';
import type { App } from './app-type';
import { countUse, type RateLimit } from './rate-limit';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a write that stores nothing, or cannot be repeated without one that is counted. */
    uncounted?: true;
    /** Whether a call makes the site send mail. */
    causesMail?: (request: FastifyRequest) => boolean;
  }
}

/** A host acts for a whole audience, one walk-in or application at a time. */
const HOST_FACTOR = 4;

/** Each kind of write is counted apart, so that using up one blocks no other. */
export const writeLimits = (userId: string, kind: string, times = 1): RateLimit[] =>
  [
    { most: 120 * times, window: HOUR },
    { most: 400 * times, window: DAY },
  ].map((limit) => ({
    ...limit,
    key: ['writes', userId, kind, String(limit.window)],
    usedUp: (wait) => reason('too_many_changes', wait),
  }));

const causedMailLimit = (userId: string, times: number): RateLimit => ({
  key: ['caused mail', userId],
  most: 25 * times,
  window: DAY,
  usedUp: (wait) => reason('too_much_mail', wait),
});

/** Limits what one account can store and have mailed. An admin's work and a door's are not counted. */
export function limitWrites(api: App, site: Site): void {
  api.addHook('onRoute', (route) => {
    const { access, uncounted, causesMail } = route.config ?? {};
    const method = String(route.method);
    const isRead = method === 'GET' || method === 'HEAD';
    if (isRead || uncounted || access === 'anyone' || access === 'door:scan') return;
    const isHostsWork = access === 'event:manage' || access === 'ticket:manage';

    addRouteHook(route, 'preHandler', async (request) => {
      const { actor } = request;
      if (!actor || actor.role === 'admin') return;
      const times = isHostsWork && host.mayHold(actor) ? HOST_FACTOR : 1;
      const limits = writeLimits(actor.id, `${method} ${route.url}`, times);
      if (causesMail?.(request)) limits.push(causedMailLimit(actor.id, times));
      await site.db.write((trx) => countUse(trx, site, limits));
    });
  });
}
