import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { perEdition, type Edition } from '../../core/editions/edition';
import type { Site } from '../../core/site';
import { findMisfit, findProblems } from '../compatibility/find-problems';
import { yieldRoutes } from '../compatibility/yield-routes';
import { findVersion, idOf } from '../versions/module-versions';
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
  /** These two, if they can run. */
  builtin: ModuleManifest | undefined;
  servedCanary: ModuleManifest | undefined;
  /** The live version if it can run, then each one that a browser may fall back to. */
  steps: ModuleManifest[];
}

async function loadRegistry(site: Site): Promise<ServedModule[]> {
  const modules = await readModuleStates(site, site.db.read);
  const marked = await site.db.read
    .selectFrom('moduleVersions')
    .select(['name', 'version', 'rolledBack'])
    .where((eb) => eb.or({ failing: 1, rolledBack: 1 }))
    .execute();
  const bad = new Set(marked.map(idOf));
  const rolledBack = new Set(marked.filter((row) => row.rolledBack === 1).map(idOf));

  const ifItRuns = (manifest: ModuleManifest | undefined): ModuleManifest | undefined =>
    manifest && !findMisfit(site, manifest) ? manifest : undefined;

  async function withSteps(module: ModuleState): Promise<ServedModule> {
    const { name, live, builtinVersion } = module;
    const fits = (manifest: ModuleManifest): boolean =>
      findProblems(site, modules, name, manifest).length === 0;
    const builtin = builtinVersion
      ? await findVersion(site, { name, version: builtinVersion })
      : undefined;

    async function findEarlier(most: number, skipped: Set<string>): Promise<ModuleManifest[]> {
      const found: ModuleManifest[] = [];
      for (const version of new Set(module.releases.map((entry) => versionOf(module, entry)))) {
        if (found.length === most) break;
        if (!version || version === builtinVersion || version === liveVersionOf(module)) continue;
        const manifest =
          !skipped.has(idOf({ name, version })) && (await findVersion(site, { name, version }));
        if (manifest && fits(manifest)) found.push(manifest);
      }
      return found;
    }
    const last = (builtin && builtinVersion !== live?.version ? [builtin] : [])
      .map((manifest) => yieldRoutes(manifest, modules.flatMap(servedVersionsOf)))
      .filter(fits);
    const good = [...(await findEarlier(MOST_EARLIER_VERSIONS, bad)), ...last];
    // Three weak connections mark a sound version as failing, and it still beats an error page.
    const fallbacks = good.length > 0 ? good : await findEarlier(1, rolledBack);
    return {
      ...module,
      builtin: ifItRuns(builtin),
      servedCanary: ifItRuns(module.canaryManifest),
      steps: live ? [live, ...fallbacks].filter(ifItRuns) : [],
    };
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

const readIn = perEdition((): { modules?: ServedModule[] } => ({}));

/** As `currentRegistry`, for a caller that has just checked the edition. */
export async function registryIn(site: Site, edition: Edition): Promise<ServedModule[]> {
  return (readIn(edition).modules ??= await currentRegistry(site));
}
