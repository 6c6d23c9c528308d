import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';

/** Passes a request on to the site, as if the browser had made it there. */
export function askSite(request: IncomingMessage, site: string): Promise<IncomingMessage> {
  const proxy = `http://${request.headers.host}`;
  const headers: IncomingHttpHeaders = { ...request.headers, host: new URL(site).host };
  for (const name of ['origin', 'referer'] as const) {
    if (headers[name]) headers[name] = moveAddress(headers[name], proxy, site);
  }
  // Pages and the registry are rewritten, so they must arrive whole and readable.
  if (!/^\/(assets|modules|uploads)\//.test(request.url ?? '')) {
    headers['accept-encoding'] = 'identity';
    delete headers['if-none-match'];
    delete headers['if-modified-since'];
  }

  return new Promise((resolve, reject) => {
    const { method, url: path } = request;
    const client = site.startsWith('https:') ? https : http;
    request.pipe(client.request(site, { method, path, headers }, resolve).on('error', reject));
  });
}

function moveAddress(address: string, from: string, to: string): string {
  return `${address}/`.startsWith(`${from}/`) ? to + address.slice(from.length) : address;
}

/** The site's reply headers, made to work on plain `http://localhost`. Its content policy stays. */
export function headersForProxy(
  siteHeaders: IncomingHttpHeaders,
  site: string,
  proxy: string,
): IncomingHttpHeaders {
  const headers = { ...siteHeaders };
  for (const name of ['strict-transport-security', 'alt-svc', 'connection', 'transfer-encoding'])
    delete headers[name];
  if (headers.location) headers.location = moveAddress(headers.location, site, proxy);
  headers['set-cookie'] &&= headers['set-cookie'].map((cookie) =>
    cookie.replace(/;\s*(secure|domain=[^;]*)\s*(?=;|$)/gi, ''),
  );
  return headers;
}
