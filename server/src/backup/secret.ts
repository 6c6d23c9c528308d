import { createHmac } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../files/write-whole';
import { loadSecret } from '../settings/load-secret';
import type { Settings } from '../settings/read-settings';

const CONSEQUENCE =
  'Passwords, sessions and tickets still work. Unsubscribe links in mails already sent, preview links and unused codes do not.';

const secretPath = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'secret');

/** The site's secret, if it has one yet. None is generated. */
export const findSecret = (settings: Settings): string | undefined =>
  settings.SECRET || existsSync(secretPath(settings)) ? loadSecret(settings) : undefined;

/** Tells whether two secrets are the same, without being either. */
export const fingerprintOf = (secret: string): string =>
  createHmac('sha256', secret).update('backup fingerprint').digest('hex');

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
