import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';

/** What a module has to fit into: this release's shell and server. */
export interface Host {
  provides: Record<string, string[]>;
  serverPaths: string[];
}

const hosts = new WeakMap<Site, Host>();

export const hostOf = (site: Site): Host => hosts.get(site) ?? { provides: {}, serverPaths: [] };

/** Adds to what is known of the host, while the app is being built. */
export function describeHost(site: Site, { provides, serverPaths = [] }: Partial<Host>): void {
  const known = hostOf(site);
  hosts.set(site, {
    provides: provides ?? known.provides,
    serverPaths: [...new Set([...known.serverPaths, ...serverPaths])],
  });
}

/** Keeps modules off every address that the server comes to answer. Call it before adding any. */
export function reserveServerRoutes(app: App, site: Site): void {
  app.addHook('onRoute', ({ url }) => {
    // The catch-all is what serves the modules' own pages.
    if (url !== '/*' && !url.startsWith('/api/')) describeHost(site, { serverPaths: [url] });
  });
}
