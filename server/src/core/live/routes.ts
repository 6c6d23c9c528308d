import type { OutgoingHttpHeaders } from 'node:http';
import { finished } from 'node:stream';
import { ENGLISH, LIVE } from '@foyer-club/shared/internal/rules';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { viewerOf } from '../http/access';
import type { App } from '../http/app-type';
import { Busy } from '../http/busy';
import type { Site } from '../site';
import { hubOf } from './hub';
import { Stream, type Watch } from './stream';
import type { Watchable } from './watchable';

const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // These two keep proxies from compressing and from buffering it.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
  // A server that is stopping would otherwise wait for the connection after the stream's end.
  connection: 'close',
};

const RESTART_SECONDS = 1;

const tooMany = (): string =>
  t('Watch from 1 to {most} paths.', { most: formatNumber(LIVE.mostPaths) });

const body = z.object({
  paths: z
    .array(z.string().startsWith('/').max(LIVE.longestPath))
    .min(1, { error: tooMany })
    .max(LIVE.mostPaths, { error: tooMany })
    .describe('Each without /api, and with its query.'),
});

export function addLiveRoute(api: App, site: Site, watchables: readonly Watchable[]): void {
  const hub = hubOf(site);

  function toWatch(path: string): Watch {
    // PostgreSQL cannot be asked about a NUL.
    if (path.includes('%00')) return { path, read: undefined };
    const address = new URL(`http://site${path}`);
    return { path, read: watchables.map((find) => find(site, address)).find(Boolean) };
  }

  // Kept here, because a site and its hub can outlive one app.
  let isStopping = false;
  api.addHook('preClose', (done) => {
    isStopping = true;
    hub.stop();
    done();
  });

  // It only reads. It is a POST because a path may hold a mailed link's token, and proxies log addresses.
  api.post(
    '/live',
    {
      config: { access: 'anyone', idempotency: 'ignored', staysOpen: true },
      schema: {
        operationId: 'watch',
        summary:
          'Server-sent events: each path’s reply now, and whenever it changes for the caller',
        body,
        produces: ['text/event-stream'],
      },
    },
    async (request, reply) => {
      const identify = (): ReturnType<typeof viewerOf> => viewerOf(site, request);
      const userId = (await identify())?.id;
      if (isStopping) throw new Busy(RESTART_SECONDS);
      hub.checkRoom(userId);
      const watches = [...new Set(request.body.paths)].map(toWatch);

      const { raw } = reply.headers(STREAM_HEADERS).hijack();
      raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).flushHeaders();
      const reader = { userId, language: request.language ?? ENGLISH, identify };
      const stream = new Stream(site, raw, reader, watches);
      hub.add(stream);
      finished(raw, () => hub.remove(stream));
    },
  );
}
