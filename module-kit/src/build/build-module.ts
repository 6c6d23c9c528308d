import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { catalogsIn } from '../catalogs/read-catalog.js';
import { translateLabels } from '../catalogs/translate-labels.js';
import { buildModuleDrawing, refuseAssets } from './build-drawing.js';
import { compile } from './compile.js';
import { findBundled, findComponentFiles, findImports } from './inspect-module.js';
import { ENTRY_FILE, moduleConfig } from './module-config.js';
import { replaceFolder, sha256, withCompressedCopies, type OutputFiles } from './output-files.js';
import { componentsOf, readDeclaration } from './read-declaration.js';
import { requireDefaultExports } from './require-default-exports.js';
import { gatherSourceMaps, withSourceMaps } from './source-maps.js';

// The container is named after the output's hash, so it is built under a stand-in and then renamed.
// The two are equally long, or the source maps' columns would be out.
const containerOf = (name: string, hash = 'unnamed000'): string =>
  `foyer_${name.replaceAll('-', '_')}_${hash}`;

function nameContainer(files: OutputFiles, name: string, container: string): OutputFiles {
  return new Map(
    [...files].map(([path, content]) => [
      path,
      path.endsWith('.js')
        ? Buffer.from(content.toString().replaceAll(containerOf(name), container))
        : content,
    ]),
  );
}

async function readPackageVersion(dir: string): Promise<string> {
  const { version = '0.0.0' } = JSON.parse(await readFile(join(dir, 'package.json'), 'utf8')) as {
    version?: string;
  };
  return version;
}

const listFiles = (files: OutputFiles): ModuleManifest['files'] =>
  [...files].map(([path, content]) => ({ path, size: content.length, sha256: sha256(content) }));

/**
 * Builds the module in `dir` into `{distDir}/{version}/`. Unless a version is given, it is the package's,
 * followed by a hash of everything built. A `drawn` one also gets its public pages built for the
 * server, in a file that the manifest does not list, and that is therefore never served or uploaded.
 */
export async function buildModule(
  dir: string,
  givenVersion?: string,
  distDir = join(dir, 'dist'),
  { drawn = false } = {},
): Promise<ModuleManifest> {
  const declaration = translateLabels(await readDeclaration(dir), dir);
  const { name } = declaration;
  const components = [...componentsOf(declaration), ...catalogsIn(dir)];
  const config = moduleConfig({ dir, name, container: containerOf(name), components });
  config.plugins?.push(requireDefaultExports(dir, componentsOf(declaration)));
  const { output, findings } = await compile(withSourceMaps(config), (compilation) => ({
    components: findComponentFiles(compilation, components),
    imports: findImports(compilation),
    bundled: findBundled(compilation),
  }));

  const built = gatherSourceMaps(output);
  const hash = sha256(JSON.stringify([declaration, listFiles(built)])).slice(0, 10);
  const version = givenVersion ?? `${await readPackageVersion(dir)}-${hash}`;
  // It names a folder, here and on the site.
  if (!/^[a-z\d][\w.+-]*$/i.test(version)) {
    throw new Error(`"${version}" cannot be a version. Use letters, digits, dots and dashes.`);
  }
  const container = containerOf(name, sha256(version + hash).slice(0, 10));
  const files = await withCompressedCopies(nameContainer(built, name, container));

  const manifest = {
    ...declaration,
    version,
    container,
    entry: ENTRY_FILE,
    ...findings,
    files: listFiles(files),
  };
  files.set('manifest.json', Buffer.from(JSON.stringify(manifest, null, 2)));
  if (drawn) {
    refuseAssets(output);
    const routes = declaration.routes.filter(({ access }) => access === 'anyone');
    const pages = componentsOf({ ...declaration, routes, slots: [] });
    for (const file of await buildModuleDrawing(config, dir, [...pages, ...catalogsIn(dir)]))
      files.set(...file);
  }
  await replaceFolder(
    distDir,
    new Map([...files].map(([path, content]) => [`${version}/${path}`, content])),
  );
  return manifest;
}
