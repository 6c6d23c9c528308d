import { Histogram, type Registry } from 'prom-client';
import type { App } from '../http/app-type';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Its reply lasts as long as its caller likes, so only its refusals are timed. */
    staysOpen?: true;
  }
}

/** Labels by route pattern, never by address: addresses are without number, and hold tokens. */
export function measureRequests(app: App, registry: Registry): void {
  const durations = new Histogram({
    name: 'foyer_http_request_duration_seconds',
    help: 'Time taken to answer requests.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [registry],
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    if (routeOptions.config.staysOpen && statusCode === 200) return done();
    const route = routeOptions.url ?? 'unmatched';
    durations.observe({ method, route, status: statusCode }, elapsedTime / 1000);
    done();
  });
}
