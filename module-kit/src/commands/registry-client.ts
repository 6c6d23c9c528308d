import type { Connection } from './read-connection.js';

/** The part of a module's status that the commands read. */
export interface ModuleStatus {
  name: string;
  enabled: boolean;
  liveVersion?: string;
  followsBuiltin: boolean;
  rollbackVersion?: string;
  canary?: { version: string; percent: number };
}

interface Reply {
  success?: boolean;
  message?: string;
  previewUrl?: string;
  modules?: ModuleStatus[];
}

const READ_TIMEOUT = 20_000;
const WRITE_TIMEOUT = 10 * 60_000;

export const modulePath = (name: string): string => `/modules/${encodeURIComponent(name)}`;

const notFoyer = (siteUrl: string): Error =>
  new Error(`${siteUrl} does not answer like a Foyer site. Check FOYER_URL.`);

function send({ siteUrl, token }: Connection, path: string, body?: Blob): Promise<Response> {
  return fetch(`${siteUrl}/api/platform${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(body ? WRITE_TIMEOUT : READ_TIMEOUT),
  }).catch((error: Error) => {
    // fetch's own message is only "fetch failed".
    throw new Error(`Cannot reach ${siteUrl} (FOYER_URL)`, { cause: error.cause ?? error });
  });
}

/** A refusal in the site's own words, or else what stands between us and the site. */
function failureOf(siteUrl: string, { status, headers }: Response, reply?: Reply): Error {
  if (reply?.success === false && reply.message) {
    return new Error(status === 401 ? `FOYER_TOKEN was refused: ${reply.message}` : reply.message);
  }
  const location = headers.get('location');
  if (location) return new Error(`${siteUrl} redirects to ${location}. Check FOYER_URL.`);
  if (status === 413)
    return new Error(`A proxy in front of ${siteUrl} refuses so large an upload.`);
  if (status >= 500) return new Error(`${siteUrl} is not working: it answered ${status}.`);
  return notFoyer(siteUrl);
}

/** Reads from the registry, or posts `body` to it: a Blob as it is, anything else as JSON. */
export async function callRegistry(
  connection: Connection,
  path: string,
  body?: object,
): Promise<Reply> {
  const payload =
    !body || body instanceof Blob
      ? body
      : new Blob([JSON.stringify(body)], { type: 'application/json' });
  const response = await send(connection, path, payload);
  const reply = (await response.json().catch(() => undefined)) as Reply | undefined;
  if (!response.ok || !reply) throw failureOf(connection.siteUrl, response, reply);
  return reply;
}

/** Every module's status. It also proves, before anything is sent, that address and token are good. */
export async function readModules(connection: Connection): Promise<ModuleStatus[]> {
  const { modules } = await callRegistry(connection, '/modules');
  if (!Array.isArray(modules)) throw notFoyer(connection.siteUrl);
  return modules;
}
