import { mkdir, readdir, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runNpm } from './run-npm.js';

/** Packs `shared` and this kit into `dir`, as a module in a repository of its own installs them. */
export async function packCopies(dir: string): Promise<void> {
  const require = createRequire(import.meta.url);
  const folders = ['shared', 'module-kit'].map((name) =>
    dirname(require.resolve(`@foyer-club/${name}/package.json`)),
  );
  await mkdir(dir, { recursive: true });
  await runNpm(dir, ['pack', ...folders, '--ignore-scripts', '--pack-destination', dir]);
}

/** Packs Foyer itself into `dir`, for a module's sample site and tests, on any machine that has the module. */
export async function packFoyer(foyerDir: string, dir: string): Promise<void> {
  await runNpm(dir, ['pack', foyerDir, '--ignore-scripts', '--pack-destination', dir]);
  // With no version in its name, a newer one takes its place.
  const packed = (await readdir(dir)).find((file) => /^foyer-club-\d/.test(file)) ?? '';
  await rename(join(dir, packed), join(dir, 'foyer-club.tgz'));
}
