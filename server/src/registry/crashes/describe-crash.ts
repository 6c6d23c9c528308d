import { fullPathOf, SHELL_PATHS, type ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Actor } from '../../core/http/callers';
import { hashToken } from '../../core/secrets';
import type { Site } from '../../core/site';
import { pathsOverlap } from '../compatibility/route-patterns';
import { readRegistry } from '../serving/read-registry';
import { scrubMessage } from './scrub-message';
import { readFrames } from './stack';
import type { CrashRow } from './tables';

const READ_CHARACTERS = 1000;

/** What a browser says of a crash. Anybody can send it. */
interface Said {
  message?: string;
  stack?: string;
  path?: string;
  component?: string;
}

async function findRoute(
  site: Site,
  manifest: ModuleManifest,
  path: string,
): Promise<string | null> {
  const routes = [manifest, ...(await readRegistry(site))].flatMap(({ routes }) => [...routes]);
  const patterns = [...routes.map(fullPathOf), ...Object.values(SHELL_PATHS)];
  return patterns.find((pattern) => pathsOverlap(pattern, path)) ?? null;
}

/** All but the message is chosen from what modules declared, so only that needs scrubbing. */
export async function describeCrash(
  site: Site,
  manifest: ModuleManifest,
  said: Said,
  reporter: Actor | undefined,
): Promise<CrashRow> {
  const { name, version, components } = manifest;
  const crash = {
    version,
    message: scrubMessage(said.message ?? '', reporter?.name),
    route: said.path ? await findRoute(site, manifest, said.path.slice(0, READ_CHARACTERS)) : null,
    component: Object.keys(components).find((path) => path === said.component) ?? null,
  };
  const frames = readFrames(manifest, said.stack ?? '');
  return {
    ...crash,
    name,
    // Browsers keep stacks of different depths, so only the top tells crashes apart.
    id: hashToken(JSON.stringify([crash, frames[0]])),
    stack: JSON.stringify(frames),
    signedIn: Number(reporter !== undefined),
    count: 1,
    lastAt: site.now(),
  };
}
