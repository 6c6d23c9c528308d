import { createHmac } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../../core/storage/write-whole';
import { loadSecret } from '../../core/config/load-secret';
import type { Settings } from '../../core/config/read-settings';

const CONSEQUENCE =
  'Passwords, sessions and tickets still work. Unsubscribe links in mails already sent, preview links and unused codes do not.';

const secretPath = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'secret');

/** The site's secret, if it has one yet. None is generated. */
export const findSecret = (settings: Settings): string | undefined =>
  settings.SECRET || existsSync(secretPath(settings)) ? loadSecret(settings) : undefined;

/** Tells whether two secrets are the same, without being either. */
export const fingerprintOf = (secret: string): string =>
  createHmac('sha256', secret).update('backup fingerprint').digest('hex');

/** Refuses to restore a secret over another, which may be the only copy of some site's. */
export function refuseOtherSecret(settings: Settings, fingerprint: string | null): void {
  const path = secretPath(settings);
  if (settings.SECRET || !existsSync(path)) return;
  const secret = readFileSync(path, 'utf8').trim();
  if (!secret || fingerprintOf(secret) === fingerprint) return;
  throw new Error(
    `${path} differs from the backup’s secret and may be another site’s, so nothing was changed. Set DATA_DIR to a new folder (or move that file away, if no site uses it), and restore again.`,
  );
}

export const saveSecret = (settings: Settings, secret: Buffer): Promise<void> =>
  writeWhole(secretPath(settings), (partial) => writeFile(partial, secret));

/** What to say when a restored site will sign with another secret than the one backed up. */
export function warnOfSecret(
  settings: Settings,
  file: string,
  { fingerprint, isInArchive }: { fingerprint: string | null; isInArchive: boolean },
): string | undefined {
  const secret = findSecret(settings);
  if (secret && fingerprintOf(secret) === fingerprint) return undefined;
  const remedy = isInArchive
    ? `what \`tar -xzOf ${file} secret\` prints`
    : 'the value that it had there, which no backup holds';
  return `This site’s secret is not the one that the backed-up site used. ${CONSEQUENCE} To keep those too, set SECRET to ${remedy}.`;
}
