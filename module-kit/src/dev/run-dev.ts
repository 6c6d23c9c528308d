import { realpath } from 'node:fs/promises';
import { readDeclaration } from '../build/read-declaration.js';
import { openSampleSite } from '../sample/open-sample-site.js';
import { findUnaccepted } from './find-unaccepted.js';
import { REGISTRY_PATH } from './relay.js';
import { followDeclaration, sceneOf } from './sample-scene.js';
import { startProxy, type ProxyOptions } from './start-proxy.js';

const DEFAULT_PORT = 3100;
const SITE_TIMEOUT_MS = 15_000;

export interface DevOptions {
  /** The module's folder. */
  dir: string;
  port?: number;
}

export interface SiteDevOptions extends DevOptions {
  siteUrl: string;
  /** Whether a sample site stands in, if none answers there. */
  orSample?: boolean;
}

/** The origin at which the site really answers, which may be a redirect away, as from http to https. */
async function findOrigin(siteUrl: string): Promise<string> {
  if (!/^https?:\/\//i.test(siteUrl) || !URL.canParse(siteUrl))
    throw new Error(`FOYER_URL must be an address like https://club.example.edu, not ${siteUrl}.`);

  const signal = AbortSignal.timeout(SITE_TIMEOUT_MS);
  const response = await fetch(new URL(REGISTRY_PATH, siteUrl), { signal }).catch(
    (error: Error) => {
      throw new Error(
        `No site answers at ${siteUrl}. Start it, correct FOYER_URL, or use --sample`,
        {
          cause: error.cause ?? error,
        },
      );
    },
  );
  const registry = (await response.json().catch(() => null)) as { modules?: unknown } | null;
  if (!Array.isArray(registry?.modules))
    throw new Error(
      `${siteUrl} is not a Foyer site: ${REGISTRY_PATH} lists no modules (status ${response.status}).`,
    );
  return new URL(response.url).origin;
}

/** Resolves on Ctrl+C, or when the process is told to stop. */
export function untilInterrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

async function serve(
  dir: string,
  options: Omit<ProxyOptions, 'moduleDirs'>,
  note: string,
): Promise<void> {
  const { name, routes } = await readDeclaration(dir);
  const proxy = await startProxy({ ...options, moduleDirs: [await realpath(dir)] });
  const firstPage = routes.find(({ path, parent }) => !parent && !/[:*]/.test(path))?.path ?? '/';
  console.log(`\n${name} is running at ${proxy.url}${firstPage}\n${note} Ctrl+C stops it.`);
  await untilInterrupted();
  await proxy.close();
}

/** Serves a throw-away site on localhost with the module in `dir` swapped in, until Ctrl+C. */
export async function runSampleDev({ dir, port = DEFAULT_PORT }: DevOptions): Promise<void> {
  // A file that cannot be read is told before the wait.
  await readDeclaration(dir);
  console.log('Starting a sample site. This takes a few seconds.');
  const site = await openSampleSite({ isDemo: true, publicUrl: `http://localhost:${port}` });
  site.showOutput();
  try {
    await serve(
      dir,
      {
        port,
        findSite: () => Promise.resolve(site.url),
        sample: sceneOf(site),
        onDeclaration: followDeclaration(site),
      },
      'Everything there is a sample, and goes when this stops. The bar at the bottom changes who you are.',
    );
  } finally {
    await site.stop();
  }
}

/** The same for the site at `siteUrl`. */
export async function runDev({ siteUrl, orSample, ...options }: SiteDevOptions): Promise<void> {
  const { dir, port = DEFAULT_PORT } = options;
  const site = await findOrigin(siteUrl).catch((error: unknown) => {
    if (!orSample) throw error;
    console.log(`FOYER_URL is not set, and no Foyer answers at ${siteUrl}.`);
  });
  if (!site) return runSampleDev(options);
  await serve(
    dir,
    {
      port,
      findSite: () => Promise.resolve(site),
      onDeclaration: (declaration) => findUnaccepted(site, declaration),
    },
    `Only you see it, but what you do there changes the real data of ${site}.`,
  );
}
