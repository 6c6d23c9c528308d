import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync } from 'node:zlib';

const FOR_SCRIPTS = /<script.*?<\/script>|<link rel="preload" as="(script|style)"[^>]*>/gs;

export interface PlainSite {
  url: string;
  close: () => void;
}

/**
 * Serves these pages of a site as finished HTML and CSS with no script, compressed beforehand at
 * Brotli's best. Their pictures and fonts come from the site.
 */
export async function servePlain(siteUrl: string, paths: string[]): Promise<PlainSite> {
  const pages = new Map<string | undefined, Buffer>();
  for (const path of paths) {
    const html = await (await fetch(siteUrl + path)).text();
    if (!html.includes('<main')) throw new Error(`The server did not draw ${path}.`);
    pages.set(path, brotliCompressSync(html.replace(FOR_SCRIPTS, '')));
  }

  const server = createServer(({ url, headers }, reply) => {
    const page = pages.get(url);
    if (page) {
      reply.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-encoding': 'br',
      });
      return void reply.end(page);
    }
    get(siteUrl + url, { headers }, (file) =>
      file.pipe(reply.writeHead(file.statusCode!, file.headers)),
    ).on('error', () => reply.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
