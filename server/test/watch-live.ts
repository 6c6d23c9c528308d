import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { LiveEvent } from '@foyer-club/shared/internal/rules';

/** Opens a stream at a site's origin, and gives the reply as soon as it begins. */
export async function openLive(
  origin: string,
  paths: string[],
  headers: Record<string, string> = {},
): Promise<IncomingMessage> {
  const call = request(`${origin}/api/live`, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(call.end(JSON.stringify({ paths })), 'response');
  // A stream that is cut off has simply ended.
  return response.on('error', () => {});
}

export type Watching = Awaited<ReturnType<typeof watchLive>>;

/** An open page, as the server sees one. It resolves once each path has had its first reply. */
export async function watchLive(
  origin: string,
  paths: string[],
  accessToken?: string,
  headers: Record<string, string> = {},
) {
  const bearer = accessToken ? { authorization: `Bearer ${accessToken}` } : undefined;
  const response = await openLive(origin, paths, { ...bearer, ...headers });
  if (response.statusCode !== 200) throw new Error(await text(response));

  const events: LiveEvent[] = [];
  const lines = createInterface({ input: response }).on('error', () => {});
  lines.on('line', (line) => {
    if (line.startsWith('data: ')) events.push(JSON.parse(line.slice('data: '.length)));
  });
  const ended = new Promise<void>((resolve) => response.once('close', resolve));

  /** The body that a path last had, or else its failure's code. */
  function latest(path = paths[0]) {
    const event = events.findLast((one) => one.path === path);
    // Typed as loosely as every other reply in a test.
    return (
      event && ('body' in event ? (event.body as ReturnType<JSON['parse']>) : event.failure.code)
    );
  }

  /** Waits until `check` stops throwing, and fails with its error if the stream falls silent first. */
  async function until(check: () => void): Promise<void> {
    for (;;) {
      try {
        return check();
      } catch (error) {
        await once(lines, 'line', { signal: AbortSignal.timeout(10_000) }).catch(() => {
          throw error;
        });
      }
    }
  }

  await until(() => {
    if (events.length < new Set(paths).size) throw new Error('A path had no first reply.');
  });
  return {
    headers: response.headers,
    events,
    latest,
    until,
    ended,
    close: () => response.destroy(),
  };
}

interface Listener {
  server: { listening: boolean; address(): unknown };
  listen(options: { host: string; port: number }): Promise<unknown>;
}

/** A test's app listens only once a stream needs it to. */
export async function originOf(app: Listener): Promise<string> {
  if (!app.server.listening) await app.listen({ host: '127.0.0.1', port: 0 });
  return `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`;
}

/** Watches `paths` on `app`, as one of a test's people. */
export const watchAs = async (
  app: Listener,
  { accessToken }: { accessToken?: () => Promise<string> | string },
  ...paths: string[]
): Promise<Watching> => watchLive(await originOf(app), paths, await accessToken?.());
