import type { ApiRoutes } from '@foyer-club/shared/internal/routes';
import type { Connection } from './read-connection.js';

export type ModuleStatus = ApiRoutes['GET /platform/modules']['reply']['modules'][number];

interface Parts {
  path?: Record<string, string>;
  params?: Record<string, string | number>;
  body?: object;
}

interface Failure {
  success?: boolean;
  code?: string;
  message?: string;
}

/** The site may or may not have done what it was asked. */
export class NoAnswer extends Error {}

const READ_TIMEOUT = 20_000;
const WRITE_TIMEOUT = 10 * 60_000;

const notFoyer = (siteUrl: string): Error =>
  new Error(`${siteUrl} does not answer like a Foyer site. Check FOYER_URL.`);

function send({ siteUrl, token }: Connection, route: string, parts: Parts): Promise<Response> {
  const { path = {}, params = {}, body } = parts;
  const [method, address = ''] = route.split(' ');
  const url = new URL(
    `${siteUrl}/api${address.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(path[name])))}`,
  );
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, String(value));

  return fetch(url, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body:
      !body || body instanceof Blob
        ? body
        : new Blob([JSON.stringify(body)], { type: 'application/json' }),
    redirect: 'manual',
    signal: AbortSignal.timeout(body ? WRITE_TIMEOUT : READ_TIMEOUT),
  }).catch((error: Error) => {
    // fetch's own message is only "fetch failed".
    throw new NoAnswer(`Cannot reach ${siteUrl} (FOYER_URL)`, { cause: error.cause ?? error });
  });
}

/** A refusal in the site's own words, or else what stands between us and the site. */
function failureOf(siteUrl: string, { status, headers }: Response, reply?: Failure): Error {
  if (reply?.success === false && reply.message) {
    const message = status === 401 ? `FOYER_TOKEN was refused: ${reply.message}` : reply.message;
    return Object.assign(new Error(message), { code: reply.code });
  }
  if (status === 201) return new NoAnswer(`The reply of ${siteUrl} was cut short.`);
  const location = headers.get('location');
  if (location) return new Error(`${siteUrl} redirects to ${location}. Check FOYER_URL.`);
  if (status === 413)
    return new Error(`A proxy in front of ${siteUrl} refuses so large an upload.`);
  if (status >= 500) return new NoAnswer(`${siteUrl} is not working: it answered ${status}.`);
  return notFoyer(siteUrl);
}

/** Calls a route of the API's description. A Blob is sent as it is, and any other body as JSON. */
export async function callRegistry<Route extends keyof ApiRoutes>(
  connection: Connection,
  route: Route,
  parts: Omit<ApiRoutes[Route], 'reply'>,
): Promise<ApiRoutes[Route]['reply']> {
  const response = await send(connection, route, parts);
  const reply = (await response.json().catch(() => undefined)) as Failure | undefined;
  if (!response.ok || !reply) throw failureOf(connection.siteUrl, response, reply);
  return reply;
}

/** Every module's status. It also proves, before anything is sent, that address and token are good. */
export async function readModules(connection: Connection): Promise<ModuleStatus[]> {
  const { modules } = await callRegistry(connection, 'GET /platform/modules', {});
  if (!Array.isArray(modules)) throw notFoyer(connection.siteUrl);
  return modules;
}
