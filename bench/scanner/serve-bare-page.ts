import { fileURLToPath } from 'node:url';
import { baseConfig, compile } from '@foyer-club/module-kit/internal';
import Fastify from 'fastify';
import mime from 'mime';

const PAGE = `<!doctype html>
<button>Camera on and off</button>
<video autoplay muted playsinline style="width: 100%; height: 50vh; object-fit: cover"></video>
<div role="alert"></div>
<script src="/page.js"></script>`;

/** Builds the baseline for production, and serves it from memory. */
export async function serveBarePage(): Promise<{ url: string; close: () => Promise<void> }> {
  const base = baseConfig({ dir: fileURLToPath(new URL('.', import.meta.url)), name: 'bare' });
  const { output } = await compile(
    { ...base, entry: './bare-page.ts', output: { filename: 'page.js', publicPath: '/' } },
    () => undefined,
  );

  const app = Fastify({ forceCloseConnections: true });
  app.get('/', (_request, reply) => reply.type('text/html').send(PAGE));
  for (const [name, content] of output) {
    app.get(`/${name}`, (_request, reply) => reply.type(mime.getType(name)!).send(content));
  }
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), close: () => app.close() };
}
