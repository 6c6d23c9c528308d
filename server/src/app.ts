import { randomUUID } from 'node:crypto';
import { maxHeaderSize } from 'node:http';
import cookie from '@fastify/cookie';
import { LIMITS } from '@foyer-club/shared/rules';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Registry } from 'prom-client';
import { addAttendeeRoutes } from './attendees/routes';
import { recordWrites } from './audit/record-writes';
import { addAuditRoutes } from './audit/routes';
import { addAuthRoutes } from './auth/routes';
import { addBlogRoutes, serveBlogUploads } from './blogs/routes';
import { addCalendarRoutes, serveCalendarFeed } from './calendar/routes';
import { addContactRoutes } from './contact/routes';
import { addClubRoutes, serveBranding } from './club/routes';
import { addDoorRoutes } from './door/routes';
import { addEventRoutes, serveCovers } from './events/routes';
import { addExportRoutes } from './exports/routes';
import { enforceAccess } from './http/access';
import { answerFailure } from './http/answer-failures';
import type { App } from './http/app-type';
import { compressReplies } from './http/compress-replies';
import { tendConnections } from './http/connections';
import { describeApi } from './http/describe-api';
import { addHealthRoute } from './http/health-route';
import { readBodies } from './http/read-bodies';
import { addSecurityHeaders } from './http/security-headers';
import { addMailRoutes } from './mail/routes';
import { addMetricsRoute, monitorRequests } from './monitoring/routes';
import { addNoticeRoutes } from './notices/routes';
import { serveOneClickUnsubscribe } from './notices/subscription-routes';
import { addInsightRoutes } from './insights/routes';
import { serveOfflineSupport } from './offline/routes';
import { servePages } from './pages/serve-pages';
import { reserveServerRoutes } from './platform/compatibility/host';
import { addPlatformRoutes } from './platform/routes';
import { serveModules } from './platform/serve-modules';
import { addPrivacyRoutes } from './privacy/routes';
import { serveIndexes } from './sharing/routes';
import type { Site } from './site';
import { addTicketRoutes, serveQrCodes } from './tickets/routes';
import { addUserImportRoutes } from './user-import/routes';
import { addUserRoutes } from './users/routes';
import { addWaitlistRoutes } from './waitlist/routes';

async function addApi(api: App, site: Site, requests: Registry): Promise<void> {
  enforceAccess(api, site);
  readBodies(api);
  recordWrites(api, site);
  await describeApi(api);
  api.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });

  addHealthRoute(api, site);
  addMetricsRoute(api, site, requests);
  addAuthRoutes(api, site);
  addUserRoutes(api, site);
  addPrivacyRoutes(api, site);
  addAuditRoutes(api, site);
  addUserImportRoutes(api, site);
  addClubRoutes(api, site);
  addEventRoutes(api, site);
  addTicketRoutes(api, site);
  addWaitlistRoutes(api, site);
  addDoorRoutes(api, site);
  addAttendeeRoutes(api, site);
  addExportRoutes(api, site);
  addInsightRoutes(api, site);
  addBlogRoutes(api, site);
  addContactRoutes(api, site);
  addCalendarRoutes(api, site);
  addNoticeRoutes(api, site);
  addMailRoutes(api, site);
  addPlatformRoutes(api, site);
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
  reserveServerRoutes(app, site);
  addSecurityHeaders(app, site.settings);
  await app.register(cookie);
  await compressReplies(app);

  await app.register((api: App) => addApi(api, site, requests), { prefix: '/api' });
  serveCovers(app, site);
  serveBlogUploads(app, site);
  serveQrCodes(app, site);
  serveBranding(app, site);
  serveModules(app, site);
  serveIndexes(app, site);
  serveCalendarFeed(app, site);
  await app.register((scope: App) => serveOneClickUnsubscribe(scope, site));
  await serveOfflineSupport(app, site);
  await servePages(app, site);
  return app;
}
