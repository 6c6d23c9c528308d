import type { ModuleManifest } from '@foyer-club/shared/rules';
import type { Compilation } from '@rspack/core';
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
