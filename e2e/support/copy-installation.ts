import { cp, readdir, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FOYER_BIN } from './server-process';

export const INSTALLED = join(dirname(FOYER_BIN), '..');
const WITHOUT_MODULES = [
  'package.json',
  'bin',
  'server/dist',
  'server/fonts',
  'shell/dist',
  'module-kit/dist',
];

/** The folders of the five modules' builds. */
export async function builtModules(): Promise<string[]> {
  const folders = await readdir(INSTALLED);
  return folders.filter((name) => name.startsWith('mf-')).map((name) => join(name, 'dist'));
}

/** Copies Foyer to `dir` with no modules but those in `folders`, and gives its command. */
export async function copyInstallation(dir: string, folders: string[] = []): Promise<string> {
  for (const path of [...WITHOUT_MODULES, ...folders]) {
    await cp(join(INSTALLED, path), join(dir, path), { recursive: true });
  }
  await symlink(join(INSTALLED, 'node_modules'), join(dir, 'node_modules'));
  return join(dir, 'bin', 'foyer.js');
}
