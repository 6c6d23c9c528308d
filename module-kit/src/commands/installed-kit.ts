import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runNpm } from './run-npm.js';

const KIT = '@foyer-club/module-kit';

interface KitEntries {
  '.': typeof import('../index.js');
  './dev': typeof import('../dev/run-dev.js');
}

// Not by resolving it: Node would remember the miss after the install.
function hasKit(dir: string): boolean {
  if (existsSync(join(dir, 'node_modules', KIT, 'package.json'))) return true;
  return dirname(dir) !== dir && hasKit(dirname(dir));
}

async function installKit(dir: string): Promise<void> {
  const { devDependencies } = JSON.parse(await readFile(join(dir, 'package.json'), 'utf8')) as {
    devDependencies?: Record<string, string>;
  };
  // Anything else would have npm ask a public registry for a package of that name.
  if (!devDependencies?.[KIT]?.startsWith('file:')) {
    throw new Error(`${dir} has no ${KIT} installed, and no packed copy of it to install.`);
  }
  console.log('Installing the module’s packages. The first time, this can take a minute.');
  await runNpm(dir, ['install', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund']);
}

/** A module is built by the kit that its own folder has, which is installed first if it is missing. */
export async function importFromKit<Entry extends keyof KitEntries>(
  dir: string,
  entry: Entry,
): Promise<KitEntries[Entry]> {
  for (const file of ['module.config.ts', 'package.json']) {
    if (!existsSync(join(dir, file))) {
      throw new Error(`${dir} is not a Foyer module: it has no ${file}.`);
    }
  }
  if (!hasKit(dir)) await installKit(dir);
  const path = createRequire(join(dir, 'package.json')).resolve(KIT + entry.slice(1));
  return (await import(pathToFileURL(path).href)) as KitEntries[Entry];
}
