import helmet from '@fastify/helmet';
import type { Settings } from '../settings/read-settings';
import type { App } from './app-type';

export async function addSecurityHeaders(app: App, { PUBLIC_URL }: Settings): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The scanner's decoder is WebAssembly.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        styleSrc: ["'self'"],
        // Forms preview a chosen picture from a blob.
        imgSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // A club's site is often one of a university's many subdomains, and speaks only for itself.
    strictTransportSecurity: PUBLIC_URL.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
}
