import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  replaceFolder,
  sha256,
  withCompressedCopies,
  type OutputFiles,
} from '@foyer-club/module-kit/internal';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { buildOneBundle } from './build-one-bundle';
import { builtModules, copyInstallation, INSTALLED } from '../../e2e/support/copy-installation';

const VERSION = 'one-bundle';

const readJson = async <Data>(...path: string[]): Promise<Data> =>
  JSON.parse(await readFile(join(...path), 'utf8'));

async function readModules(): Promise<ModuleManifest[]> {
  return Promise.all(
    (await builtModules()).map(async (folder) => {
      const dist = join(INSTALLED, folder);
      return readJson<ModuleManifest>(dist, (await readdir(dist))[0], 'manifest.json');
    }),
  );
}

function writeModule(
  dir: string,
  module: ModuleManifest,
  files: OutputFiles,
  unlisted: OutputFiles = new Map(),
): Promise<void> {
  const manifest: ModuleManifest = {
    ...module,
    version: VERSION,
    files: [...files].map(([path, data]) => ({ path, size: data.length, sha256: sha256(data) })),
  };
  return replaceFolder(
    join(dir, module.name, 'dist', VERSION),
    new Map([...files, ...unlisted, ['manifest.json', Buffer.from(JSON.stringify(manifest))]]),
  );
}

/**
 * For each of the public `routes`, makes a copy of the installed site in `workDir` whose browser code
 * is one bundle, and gives its command. The modules keep their declarations, and the bundle's lazy
 * files stand as the public module's, so the unchanged server draws the page and preloads them as it
 * would a module's own.
 */
export async function installOneBundle(workDir: string, routes: string[]): Promise<string[]> {
  const modules = await readModules();
  const owner = modules.find(({ routes }) => routes.some(({ path }) => path === '/'))!;
  const chunkFolder = `../modules/${owner.name}/${VERSION}/`;
  const { output, entryFiles, pageFiles, drawing } = await buildOneBundle(modules, owner, {
    workDir,
    chunkFolder,
  });
  // The scanner's decoder takes seconds to compress, and no public page loads it.
  const built = [
    ...(await withCompressedCopies(new Map([...output].filter(([path]) => !/\.wasm$/.test(path))))),
  ];
  const assets = new Map(built.filter(([path]) => !path.startsWith(chunkFolder)));
  const chunks = new Map(
    built.filter(([path]) => !assets.has(path)).map(([path, data]) => [basename(path), data]),
  );

  async function installFor(route: string, index: number): Promise<string> {
    const dir = join(workDir, String(index));
    const bin = await copyInstallation(dir);

    const shellDist = join(dir, 'shell', 'dist');
    const shell = await readJson<object>(shellDist, 'manifest.json');
    await replaceFolder(join(shellDist, 'assets'), assets);
    await writeFile(
      join(shellDist, 'manifest.json'),
      JSON.stringify({ ...shell, entryFiles, files: [...assets.keys()] }),
    );

    // A bundle has no entry file to preload, so one of the page's own scripts goes by that name.
    const { component } = owner.routes.find(({ path }) => path === route)!;
    const names = pageFiles[component].map((path) => basename(path));
    const entry = names.findLast((name) => name.endsWith('.js'))!;
    const components = { [component]: names.filter((name) => name !== entry) };
    await writeModule(dir, { ...owner, entry, components }, chunks, drawing);
    for (const module of modules.filter((other) => other !== owner)) {
      await writeModule(dir, { ...module, components: {} }, new Map());
    }
    return bin;
  }
  return Promise.all(routes.map(installFor));
}
