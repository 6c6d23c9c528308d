import { timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { hashToken } from '../secrets';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { sendRequestIds } from './request-ids';
import { measureRequests } from './request-metrics';
import { readSiteMetrics } from './site-metrics';

let processMetrics: Registry | undefined;

/** These run timers and observers, so they start at the first scrape and once per process. */
function watchProcess(): Registry {
  if (!processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }
  return processMetrics;
}

function isMetricsToken({ settings: { METRICS_TOKEN } }: Site, bearer: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(hashToken(text));
  return METRICS_TOKEN !== undefined && timingSafeEqual(digest(bearer), digest(METRICS_TOKEN));
}

/** Names and times every request to `app`, and gives what `addMetricsRoute` reports of them. */
export function monitorRequests(app: App): Registry {
  const registry = new Registry();
  sendRequestIds(app);
  measureRequests(app, registry);
  return registry;
}

export function addMetricsRoute(api: App, site: Site, requests: Registry): void {
  api.get(
    '/metrics',
    {
      config: { access: 'club:manage', admitsBearer: (bearer) => isMetricsToken(site, bearer) },
      schema: {
        operationId: 'getMetrics',
        summary: 'This process’s metrics, as Prometheus text. METRICS_TOKEN opens it too',
        produces: ['text/plain'],
      },
    },
    async (_request, reply) => {
      const all = Registry.merge([requests, await readSiteMetrics(site), watchProcess()]);
      return reply.type(all.contentType).send(await all.metrics());
    },
  );
}
