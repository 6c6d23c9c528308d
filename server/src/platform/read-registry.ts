import type { ModuleManifest, RegistryModule } from '@foyer-club/shared/rules';
import type { Site } from '../site';
import { findManifest, folderOf } from './module-versions';

function toRegistryModule(manifest: ModuleManifest): RegistryModule {
  const { name, version, container, routes, menu, sideMenu, slots, components } = manifest;
  const entry = `/${folderOf(manifest)}/${manifest.entry}`;
  return { name, version, container, entry, routes, menu, sideMenu, slots, components };
}

/** The live version of each module. */
export async function readRegistry(site: Site): Promise<RegistryModule[]> {
  const rows = await site.db.read.selectFrom('modules').selectAll().orderBy('name').execute();
  const manifests = await Promise.all(
    rows.map(({ name, releasedVersion, builtinVersion }) =>
      findManifest(site, { name, version: releasedVersion ?? builtinVersion ?? '' }),
    ),
  );
  return manifests.filter((manifest) => manifest !== undefined).map(toRegistryModule);
}
