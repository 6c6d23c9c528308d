import { realpath } from 'node:fs/promises';
import { readDeclaration } from '../build/read-declaration.js';
import { REGISTRY_PATH } from './relay.js';
import { startProxy } from './start-proxy.js';

const DEFAULT_PORT = 3100;
const SITE_TIMEOUT_MS = 15_000;

export interface DevOptions {
  /** The module's folder. */
  dir: string;
  siteUrl: string;
  port?: number;
}

/** The origin at which the site really answers, which may be a redirect away, as from http to https. */
async function findOrigin(siteUrl: string): Promise<string> {
  if (!/^https?:\/\//i.test(siteUrl) || !URL.canParse(siteUrl))
    throw new Error(`FOYER_URL must be an address like https://club.example.edu, not ${siteUrl}.`);

  const signal = AbortSignal.timeout(SITE_TIMEOUT_MS);
  const response = await fetch(new URL(REGISTRY_PATH, siteUrl), { signal }).catch(
    (error: Error) => {
      throw new Error(`No site answers at ${siteUrl}. Start it, or set FOYER_URL`, {
        cause: error.cause ?? error,
      });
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

/** Serves the site on localhost with the module in `dir` swapped in, until Ctrl+C. */
export async function runDev({ dir, siteUrl, port = DEFAULT_PORT }: DevOptions): Promise<void> {
  const { name, routes } = await readDeclaration(dir);
  const site = await findOrigin(siteUrl);
  const proxy = await startProxy({
    port,
    moduleDirs: [await realpath(dir)],
    findSite: () => Promise.resolve(site),
  });

  const firstPage = routes.find(({ path, parent }) => !parent && !/[:*]/.test(path))?.path ?? '/';
  console.log(
    `\n${name} is running at ${proxy.url}${firstPage}\n` +
      `Only you see it, but what you do there changes the real data of ${site}. Ctrl+C stops it.`,
  );
  await untilInterrupted();
  await proxy.close();
}
