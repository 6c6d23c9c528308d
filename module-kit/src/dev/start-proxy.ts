import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answerRequest, type Proxy } from './answer-request.js';
import { watchSources, type SourceOptions } from './watch-sources.js';

export interface ProxyOptions extends SourceOptions, Pick<Proxy, 'findSite'> {
  /** 0 takes any free one. */
  port: number;
}

export interface RunningProxy {
  url: string;
  close: () => Promise<void>;
}

async function listen(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is in use. Stop what is using it, or choose another.`)
      : error;
  });
  return server;
}

/** Serves a site on localhost, with local sources built, swapped in and hot-reloaded. */
export async function startProxy({
  port,
  findSite,
  ...options
}: ProxyOptions): Promise<RunningProxy> {
  const server = await listen(port);
  const listeners = new Set<ServerResponse>();
  const watching = watchSources(options, () => listeners.forEach(sendStatus));

  function sendStatus(listener: ServerResponse): void {
    void watching.then(({ status }) => listener.write(`data: ${JSON.stringify(status())}\n\n`));
  }

  function addListener(listener: ServerResponse): void {
    listener.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    listeners.add(listener.on('close', () => listeners.delete(listener)));
    sendStatus(listener);
  }

  // A request that comes before the first build waits for it.
  server.on('request', (request, response) => {
    watching.then(
      (sources) => answerRequest(request, response, { findSite, sources, addListener }),
      () => response.destroy(),
    );
  });

  const sources = await watching.catch((error: unknown) => {
    server.close();
    throw error;
  });
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    async close() {
      for (const listener of listeners) listener.end();
      listeners.clear();
      server.close().closeAllConnections();
      await sources.close();
    },
  };
}
