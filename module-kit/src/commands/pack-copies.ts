import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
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
