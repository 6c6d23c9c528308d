import type { ModuleManifest } from '@foyer-club/shared/rules';
import type { Site } from '../site';

export interface VersionKey {
  name: string;
  version: string;
}

/** A version's folder in the file store, which is also its path on the site. */
export function folderOf({ name, version }: VersionKey): string {
  return `modules/${name}/${version}`;
}

// Versions never change, so what was read once holds for good, in any number of processes.
const manifests = new WeakMap<Site, Map<string, ModuleManifest>>();

export async function findManifest(
  site: Site,
  key: VersionKey,
): Promise<ModuleManifest | undefined> {
  const known = manifests.get(site) ?? new Map<string, ModuleManifest>();
  manifests.set(site, known);

  if (!known.has(folderOf(key))) {
    const row = await site.db.read
      .selectFrom('moduleVersions')
      .select('manifest')
      .where('name', '=', key.name)
      .where('version', '=', key.version)
      .executeTakeFirst();
    if (row) known.set(folderOf(key), JSON.parse(row.manifest) as ModuleManifest);
  }
  return known.get(folderOf(key));
}

/** Stores a version. Its row is written last, so nobody is ever served part of one. */
export async function storeVersion(
  site: Site,
  manifest: ModuleManifest,
  readFile: (path: string) => Promise<Buffer>,
): Promise<void> {
  const { name, version, files } = manifest;
  for (const { path } of files)
    await site.files.put(`${folderOf(manifest)}/${path}`, await readFile(path));
  await site.db.write((trx) =>
    trx
      .insertInto('moduleVersions')
      .values({ name, version, manifest: JSON.stringify(manifest), publishedAt: site.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
