import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from '../site';
import { manifestSchema } from './manifest-schema';
import { findManifest, storeVersion } from './module-versions';

async function installBuiltin(site: Site, distDir: string): Promise<void> {
  const [versionDir = ''] = await readdir(distDir);
  const read = (path: string): Promise<Buffer> => readFile(join(distDir, versionDir, path));
  const manifest = manifestSchema.parse(JSON.parse(String(await read('manifest.json'))));

  if (!(await findManifest(site, manifest))) await storeVersion(site, manifest, read);
  const builtinVersion = manifest.version;
  await site.db.write((trx) =>
    trx
      .insertInto('modules')
      .values({ name: manifest.name, builtinVersion })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ builtinVersion }))
      .execute(),
  );
}

/** Enters the modules that ship in `installDir` into the registry. One that cannot be read stops no other. */
export async function installBuiltins(site: Site, installDir: string): Promise<void> {
  const folders = (await readdir(installDir)).filter((folder) => folder.startsWith('mf-'));
  for (const folder of folders) {
    await installBuiltin(site, join(installDir, folder, 'dist')).catch((error: Error) =>
      site.print(
        `${folder} was not installed, and the site runs without its new files: ${error.message}`,
      ),
    );
  }
}
