import { randomUUID } from 'node:crypto';
import { maxHeaderSize } from 'node:http';
import cookie from '@fastify/cookie';
import { LIMITS } from '@foyer-club/shared/rules';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Registry } from 'prom-client';
import { addAttendeeRoutes } from './ticketing/attendees/routes';
import { recordWrites } from './accounts/audit/record-writes';
import { addAuditRoutes } from './accounts/audit/routes';
import { addAuthRoutes } from './accounts/auth/routes';
import { addBlogRoutes, serveBlogUploads } from './content/posts/routes';
import { addCalendarRoutes, serveCalendarFeed } from './ticketing/calendar/routes';
import { addContactRoutes } from './content/contact/routes';
import { addClubRoutes, serveBranding } from './core/club/routes';
import { addDoorRoutes } from './ticketing/door/routes';
import { addEventRoutes, serveCovers } from './ticketing/events/routes';
import { addExportRoutes } from './core/sheets/routes';
import { enforceAccess } from './core/http/access';
import { answerFailure } from './core/http/answer-failures';
import type { App } from './core/http/app-type';
import { compressReplies } from './core/http/compress-replies';
import { tendConnections } from './core/http/connections';
import { describeApi } from './core/http/describe-api';
import { addHealthRoute } from './core/http/health-route';
import { readBodies } from './core/http/read-bodies';
import { addSecurityHeaders } from './core/http/security-headers';
import { addMailRoutes } from './core/mail/routes';
import { addMetricsRoute, monitorRequests } from './core/monitoring/routes';
import { addNoticeRoutes } from './ticketing/announcements/routes';
import { serveOneClickUnsubscribe } from './ticketing/announcements/subscription-routes';
import { addInsightRoutes } from './ticketing/reports/routes';
import { serveOfflineSupport } from './web/offline/routes';
import { servePages } from './web/pages/serve-pages';
import { reserveServerRoutes } from './registry/compatibility/host';
import { addPlatformRoutes } from './registry/routes';
import { serveModules } from './registry/serving/serve-modules';
import { addPrivacyRoutes } from './operations/privacy/routes';
import { serveIndexes } from './web/sharing/routes';
import type { Site } from './core/site';
import { addTicketRoutes, serveQrCodes } from './ticketing/tickets/routes';
import { addUserImportRoutes } from './accounts/import/routes';
import { addUserRoutes } from './accounts/users/routes';
import { addWaitlistRoutes } from './ticketing/waitlist/routes';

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
