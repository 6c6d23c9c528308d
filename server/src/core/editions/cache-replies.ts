import { currentLanguage } from '@foyer-club/shared/internal/rules';
import type { App } from '../http/app-type';
import { finishReply, sendFinished, type FinishedReply } from '../http/finished-reply';
import { createMemory } from '../memory';
import { perEdition } from './edition';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The reply depends only on the address, the language, the database and the time, and so may be reused. */
    cached?: boolean;
  }
}

export const MOST_CACHED_BYTES = 4 * 1024 * 1024;

const JSON_HEADERS = { 'content-type': 'application/json; charset=utf-8', vary: 'accept-encoding' };

/** Keeps the replies of routes that say `cached`, ready to send, for as long as they are true. */
export function cacheReplies(api: App): void {
  const repliesOf = perEdition(() =>
    createMemory<FinishedReply>({ mostBytes: MOST_CACHED_BYTES, bytesOf: ({ bytes }) => bytes }),
  );

  api.addHook('onRoute', (route) => {
    if (!route.config?.cached) return;
    const { handler } = route;

    route.handler = async (request, reply) => {
      const finished = await repliesOf(await api.currentEdition()).recall(
        `${currentLanguage().locale} ${request.url}`,
        async () => {
          const json = reply.serialize(await handler.call(api, request, reply)) as string;
          return finishReply(JSON_HEADERS, json);
        },
      );
      return sendFinished(reply, finished);
    };
  });
}
