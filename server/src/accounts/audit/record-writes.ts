import type { FastifyRequest } from 'fastify';
import { addRouteHook } from '../../core/http/add-route-hook';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { EXEMPT_ROUTES } from './exempt-routes';
import { listChanges } from './list-changes';
import { nameToken, readSubject, type Call, type Subject } from './read-subject';
import { recordChange, type Named } from './record-change';

interface Write {
  call: Call;
  before: Subject | undefined;
}

const READS = ['GET', 'HEAD', 'OPTIONS'];

/** The first clause of the route's summary: `Delete an event`, of `Delete an event, void its…`. */
function actionOf({ method, routeOptions: { schema, url } }: FastifyRequest): string {
  return schema?.summary?.split(/[.,:;] | \(/)[0] ?? `${method} ${url}`;
}

const callerOf = ({ token, actor }: FastifyRequest): Named | undefined =>
  token ? { name: nameToken(token) } : actor;

async function record(site: Site, request: FastifyRequest, { call, before }: Write): Promise<void> {
  const after = await readSubject(site, call);
  const { record, person } = before ?? after ?? {};
  await recordChange(site, {
    // A visitor who changes an account has shown, by a mailed code or link, that it is theirs.
    actor: callerOf(request) ?? person ?? { name: 'A visitor' },
    action: actionOf(request),
    record,
    person,
    changes: listChanges(before?.fields, after?.fields),
  });
}

/** Puts every successful write to `api` in the audit log before it is answered, unless exempt. */
export function recordWrites(api: App, site: Site): void {
  const writes = new WeakMap<FastifyRequest, Write>();

  api.addHook('onRoute', (options) => {
    const [method, route] = [String(options.method), options.url.slice(api.prefix.length)];
    if (READS.includes(method) || EXEMPT_ROUTES.has(`${method} ${route}`)) return;

    addRouteHook(options, 'preHandler', async (request) => {
      const { id, name } = request.params as { id?: string; name?: string };
      const call = { route, id: id ?? name ?? '', body: request.body ?? {} };
      writes.set(request, { call, before: await readSubject(site, call) });
    });

    addRouteHook(options, 'preSerialization', (request, _reply, payload, done) => {
      const write = writes.get(request);
      if (write) write.call.id ||= (payload as { data?: { id?: string } } | null)?.data?.id ?? '';
      done(null, payload);
    });

    addRouteHook(options, 'onSend', (request, reply, payload, done) => {
      const write = writes.get(request);
      if (!write || reply.statusCode >= 400) return done(null, payload);
      // The change is made by now. Calling it a failure would invite making it twice.
      void record(site, request, write)
        .catch((err: unknown) =>
          request.log.error({ err }, 'A change is missing from the audit log'),
        )
        .then(() => done(null, payload));
    });
  });
}
