import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { ConcatenatedModule, NormalModule, type Compilation, type Module } from '@rspack/core';
import { chunkNameOf } from './module-config.js';
import { PROVIDED_PACKAGES } from './provided-packages.js';

/** The names that a build takes from each package that the shell provides. */
export function findImports({ modules, moduleGraph }: Compilation): ModuleManifest['imports'] {
  const found = new Map<string, Set<string>>();
  for (const module of modules) {
    for (const { dependency } of moduleGraph.getOutgoingConnections(module)) {
      const { request = '', ids = [] } = dependency;
      if (!PROVIDED_PACKAGES.includes(request)) continue;
      found.set(request, new Set([...(found.get(request) ?? []), ...ids.slice(0, 1)]));
    }
  }
  return Object.fromEntries(
    [...found.keys()].sort().map((name) => [name, [...(found.get(name) ?? [])].sort()]),
  );
}

/** The scripts and styles that each component needs before it can render. */
export function findComponentFiles(
  compilation: Compilation,
  components: string[],
): ModuleManifest['components'] {
  return Object.fromEntries(
    components.map((path) => [
      path,
      compilation.namedChunkGroups.get(chunkNameOf(path))?.getFiles().toSorted() ?? [],
    ]),
  );
}

const PACKAGE_FOLDER = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;
// It holds no state, so every module carries the part that it uses.
const SHARED_RULES = '/@foyer-club/shared/src/rules/';

function packagesIn(module: Module): string[] {
  if (module instanceof ConcatenatedModule) return module.modules.flatMap(packagesIn);
  const path = module instanceof NormalModule ? module.resource.replaceAll('\\', '/') : '';
  return path.includes(SHARED_RULES) ? [] : (PACKAGE_FOLDER.exec(path)?.slice(1) ?? []);
}

/** The npm packages whose code is in a build. */
export function findBundled({ chunks, chunkGraph }: Compilation): string[] {
  const modules = [...chunks].flatMap((chunk) => chunkGraph.getChunkModules(chunk));
  return [...new Set(modules.flatMap(packagesIn))].sort();
}
