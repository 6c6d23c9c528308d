import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/run.js';

export const npm = (cwd: string, ...args: string[]) =>
  promisify(execFile)('npm', args, { cwd, maxBuffer: Infinity });

/** Packs what is built into `dir`, and gives the tarball's path. */
export async function packSite(dir: string) {
  const flags = ['--ignore-scripts', '--silent', `--pack-destination=${dir}`];
  return join(dir, (await npm(ROOT, 'pack', ...flags)).stdout.trim());
}
