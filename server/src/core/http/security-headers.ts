import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';
import type { Settings } from '../config/read-settings';
import type { App } from './app-type';

/** The content policy. A page may add the hashes of its own inline styles and scripts. */
export function policyAllowing({
  style,
  script,
}: Record<'style' | 'script', string[]>): Record<string, string> {
  const directives = [
    ["default-src 'self'"],
    // The scanner's decoder is WebAssembly.
    ["script-src 'self' 'wasm-unsafe-eval'", ...script],
    ["style-src 'self'", ...style],
    // Forms preview a chosen picture from a blob.
    ["img-src 'self' blob:"],
    ["object-src 'none'"],
    ["base-uri 'none'"],
    ["form-action 'self'"],
    ["frame-ancestors 'none'"],
  ];
  return { 'content-security-policy': directives.map((parts) => parts.join(' ')).join(';') };
}

/** They are the same for every reply, so Helmet writes them once, on a reply that goes nowhere. */
function listHeaders({ PUBLIC_URL }: Settings): OutgoingHttpHeaders {
  const protect = helmet({
    contentSecurityPolicy: false,
    // A club's site is often one of a university's many subdomains, and speaks only for itself.
    strictTransportSecurity: PUBLIC_URL.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  protect(sample.req, sample, () => {});
  return { ...policyAllowing({ style: [], script: [] }), ...sample.getHeaders() };
}

export function addSecurityHeaders(app: App, settings: Settings): void {
  const headers = listHeaders(settings);
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(headers);
    done();
  });
}
