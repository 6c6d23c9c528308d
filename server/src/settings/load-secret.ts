import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './read-settings';

/** The signing secret: the setting, or else one that is generated once and kept with the data. */
export function loadSecret({ SECRET, DATA_DIR }: Settings): string {
  if (SECRET) return SECRET;
  const path = join(DATA_DIR, 'secret');
  if (!existsSync(path)) {
    writeFileSync(path, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  }
  const secret = readFileSync(path, 'utf8').trim();
  if (!secret) throw new Error(`${path} is empty. Delete it to generate a new secret.`);
  return secret;
}
