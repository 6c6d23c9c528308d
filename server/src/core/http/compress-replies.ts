import compress from '@fastify/compress';
import type { App } from './app-type';

/**
 * Compresses the API's reads. Tokens come only in replies to a POST. Those stay as they are,
 * since the size of a compressed secret says something about it.
 */
export async function compressReplies(app: App): Promise<void> {
  app.addHook('onRoute', (route) => {
    // A cached reply is kept compressed.
    if (route.config?.cached) route.compress = false;
    else if (route.method === 'GET' && route.url.startsWith('/api/')) route.compress = {};
  });
  await app.register(compress, { global: false, encodings: ['br', 'gzip'] });
}
