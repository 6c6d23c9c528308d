import { randomUUID } from 'node:crypto';
import { maxHeaderSize } from 'node:http';
import cookie from '@fastify/cookie';
import { LIMITS } from '@foyer-club/shared/rules';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Registry } from 'prom-client';
import { authenticate } from './accounts/auth/authenticate';
import { cacheReplies } from './core/editions/cache-replies';
import { trackEditions } from './core/editions/edition';
import { enforceAccess } from './core/http/access';
import { answerFailure } from './core/http/answer-failures';
import type { App } from './core/http/app-type';
import { compressReplies } from './core/http/compress-replies';
import { tendConnections } from './core/http/connections';
import { describeApi } from './core/http/describe-api';
import { limitWrites } from './core/http/limit-writes';
import { readBodies } from './core/http/read-bodies';
import { addSecurityHeaders } from './core/http/security-headers';
import { takeTurns } from './core/http/take-turns';
import { honourKeys } from './core/idempotency/honour-keys';
import { speakToCallers } from './core/languages/speak-to-callers';
import { addMetricsRoute, monitorRequests } from './core/monitoring/routes';
import { reserveServerRoutes } from './registry/compatibility/host';
import type { Site } from './core/site';
import { FLOORS, PERSONAL_DATA } from './floors';
import { admitToken } from './registry/tokens/admit-token';

async function addApi(api: App, site: Site, requests: Registry): Promise<void> {
  speakToCallers(api, site);
  enforceAccess(api, site, { person: authenticate, token: admitToken });
  readBodies(api);
  honourKeys(api, site);
  limitWrites(api, site);
  cacheReplies(api);

  await describeApi(api);
  api.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });

  addMetricsRoute(api, site, requests);
  for (const floor of FLOORS) floor.addApi?.(api, site, PERSONAL_DATA, FLOORS);
}

/** The whole site as a request handler. It neither listens nor starts background work. */
export async function buildApp(site: Site): Promise<App> {
  const loggerInstance: FastifyBaseLogger = site.log;
  const app: App = Fastify({
    loggerInstance,
    genReqId: () => randomUUID(),
    // A request that has got through while the server is stopping is served like any other.
    return503OnClosing: false,
    trustProxy: (_address, hop) => hop < site.settings.TRUST_PROXY,
    bodyLimit: LIMITS.jsonBodyBytes,
    routerOptions: {
      caseSensitive: false,
      ignoreTrailingSlash: true,
      maxParamLength: maxHeaderSize,
    },
    frameworkErrors: answerFailure,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerFailure);
  const requests = monitorRequests(app);
  tendConnections(app);
  trackEditions(app, site, FLOORS);
  reserveServerRoutes(app, site);
  addSecurityHeaders(app, site.settings);
  takeTurns(app, site);
  await app.register(cookie);
  await compressReplies(app);

  await app.register((api: App) => addApi(api, site, requests), { prefix: '/api' });
  for (const floor of FLOORS) await floor.serve?.(app, site);
  return app;
}
