import type { FastifyReply, FastifyRequest } from 'fastify';
import type { App } from '../../core/http/app-type';
import { encodeJson, type EncodedReply } from '../../core/http/encode-json';
import type { Site } from '../../core/site';
import { currentEdition, type Edition } from './edition';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The reply depends only on the address, the events and the time, and so may be reused. */
    cached?: boolean;
  }
}

export const MOST_CACHED_BYTES = 4 * 1024 * 1024;
/** Stands for the objects around a reply, so that tiny ones are bounded too. */
const BYTES_PER_ENTRY = 1024;

/** Keeps the replies of routes that say `cached`, ready to send, for as long as they are true. */
export function cacheReplies(api: App, site: Site): void {
  const replies = new Map<string, Promise<EncodedReply>>();
  let held: Edition | undefined;
  let bytes = 0;

  function empty(): void {
    replies.clear();
    bytes = 0;
  }

  // The promise is kept, so that requests which miss together read the database once.
  function remember(key: string, making: Promise<EncodedReply>): Promise<EncodedReply> {
    replies.set(key, making);
    making.then(
      ({ body }) => {
        bytes += BYTES_PER_ENTRY + key.length + body.length;
        if (bytes > MOST_CACHED_BYTES) empty();
      },
      () => replies.delete(key),
    );
    return making;
  }

  api.addHook('onRoute', (route) => {
    if (!route.config?.cached) return;
    const { handler } = route;

    async function make(request: FastifyRequest, reply: FastifyReply): Promise<EncodedReply> {
      const json = reply.serialize(await handler.call(api, request, reply)) as string;
      return encodeJson(json, request.headers['accept-encoding']);
    }

    route.handler = async (request, reply) => {
      const edition = await currentEdition(site);
      if (edition !== held) empty();
      held = edition;
      const key = `${request.url} ${request.headers['accept-encoding'] ?? ''}`;
      const { headers, body } = await (replies.get(key) ?? remember(key, make(request, reply)));
      void reply.headers(headers);
      return body;
    };
  });
}
