import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** Without a network's delay, a browser opens fewer connections, and its rounds run together. */
const LATENCY_MILLISECONDS = 100;

export interface Exchange {
  /** The method and the address. */
  line: string;
  /** The whole request, as it was sent. */
  text: string;
  start: number;
  end: number;
}

export const isOfflinePlan = ({ line }: { line: string }): boolean =>
  line.startsWith('GET /offline.json');

/**
 * Stands before the site, and so sees just what leaves the browser: its service worker's requests
 * too, and nothing that a cache answers. The offline plan is held back until `releasePlan`, which
 * tells the files that it names from those that the student waits for.
 */
export async function startRecordingProxy(port: number) {
  const exchanges: Exchange[] = [];
  let connections = 0;
  let releasePlan = (): void => {};
  const released = new Promise<void>((resolve) => (releasePlan = resolve));

  const server = createServer(async (request, response) => {
    const { method, url: path, headers, rawHeaders } = request;
    const line = `${method} ${path}`;
    const exchange = { line, text: '', start: performance.now(), end: Infinity };
    exchanges.push(exchange);
    const body = await buffer(request);
    const head = rawHeaders.map((part, at) => part + (at % 2 ? '\r\n' : ': ')).join('');
    exchange.text = `${line} HTTP/1.1\r\n${head}\r\n${body}`;

    await (isOfflinePlan(exchange) ? released : sleep(LATENCY_MILLISECONDS));
    const sent = forward({ host: '127.0.0.1', port, method, path, headers }).end(body);
    const [reply] = await once(sent, 'response');
    response.writeHead(reply.statusCode, reply.rawHeaders).end(await buffer(reply));
    exchange.end = performance.now();
  });
  server.keepAliveTimeout = 0;
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    exchanges,
    connections: () => connections,
    releasePlan,
    close: () => server.close().closeAllConnections(),
  };
}
