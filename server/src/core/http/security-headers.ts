import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';
import type { Settings } from '../config/read-settings';
import type { App } from './app-type';

/** They are the same for every reply, so Helmet writes them once, on a reply that goes nowhere. */
function listHeaders({ PUBLIC_URL }: Settings): OutgoingHttpHeaders {
  const protect = helmet({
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
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  protect(sample.req, sample, () => {});
  return { ...sample.getHeaders() };
}

export function addSecurityHeaders(app: App, settings: Settings): void {
  const headers = listHeaders(settings);
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(headers);
    done();
  });
}
