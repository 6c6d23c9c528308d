import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './read-settings';

/** Of processes that start together, the first gives its file the name, and none sees it empty. */
function generateSecret(path: string): void {
  const partial = `${path}.${randomUUID()}.partial`;
  writeFileSync(partial, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    linkSync(partial, path);
  } catch {
    // Some disks have no links.
    if (!existsSync(path)) renameSync(partial, path);
  }
  rmSync(partial, { force: true });
}

/** The signing secret: the setting, or else one that is generated once and kept with the data. */
export function loadSecret({ SECRET, DATA_DIR }: Settings): string {
  if (SECRET) return SECRET;
  const path = join(DATA_DIR, 'secret');
  if (!existsSync(path)) generateSecret(path);
  const secret = readFileSync(path, 'utf8').trim();
  if (!secret) throw new Error(`${path} is empty. Delete it to generate a new secret.`);
  return secret;
}
