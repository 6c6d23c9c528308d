import type { ModuleManifest } from '@foyer-club/shared/rules';
import type { Site } from '../../site';
import { findProblems } from '../compatibility/find-problems';
import { yieldRoutes } from '../compatibility/yield-routes';
import { findVersion, idOf } from '../module-versions';
import {
  liveVersionOf,
  readModuleStates,
  servedVersionsOf,
  versionOf,
  type ModuleState,
} from './module-states';

// Each step down costs a visitor a reload, and a place in a cookie.
const MOST_EARLIER_VERSIONS = 3;

export interface ServedModule extends ModuleState {
  builtin: ModuleManifest | undefined;
  /** The live version, then each one that a browser may fall back to. */
  steps: ModuleManifest[];
}

async function loadRegistry(site: Site): Promise<ServedModule[]> {
  const modules = await readModuleStates(site, site.db.read);
  const marked = await site.db.read
    .selectFrom('moduleVersions')
    .select(['name', 'version'])
    .where((eb) => eb.or({ failing: 1, rolledBack: 1 }))
    .execute();
  const bad = new Set(marked.map(idOf));

  async function withSteps(module: ModuleState): Promise<ServedModule> {
    const { name, live, builtinVersion } = module;
    const fits = (manifest: ModuleManifest): boolean =>
      findProblems(site, modules, name, manifest).length === 0;
    const builtin = builtinVersion
      ? await findVersion(site, { name, version: builtinVersion })
      : undefined;

    const earlier: ModuleManifest[] = [];
    for (const version of new Set(module.releases.map((release) => versionOf(module, release)))) {
      if (earlier.length === MOST_EARLIER_VERSIONS) break;
      if (!version || version === builtinVersion || version === liveVersionOf(module)) continue;
      const manifest =
        !bad.has(idOf({ name, version })) && (await findVersion(site, { name, version }));
      if (manifest && fits(manifest)) earlier.push(manifest);
    }
    const last = (builtin && builtinVersion !== live?.version ? [builtin] : [])
      .map((manifest) => yieldRoutes(manifest, modules.flatMap(servedVersionsOf)))
      .filter(fits);
    return { ...module, builtin, steps: live ? [live, ...earlier, ...last] : [] };
  }
  return Promise.all(modules.map(withSteps));
}

const loaded = new WeakMap<Site, { revision: number; modules: Promise<ServedModule[]> }>();

/** The registry as it is now. Until some process changes it, this costs one read of one row. */
export async function currentRegistry(site: Site): Promise<ServedModule[]> {
  const { revision } = await site.db.read
    .selectFrom('registry')
    .select('revision')
    .executeTakeFirstOrThrow();
  const known = loaded.get(site);
  if (known?.revision === revision) return known.modules;

  const modules = loadRegistry(site);
  loaded.set(site, { revision, modules });
  modules.catch(() => loaded.delete(site));
  return modules;
}
