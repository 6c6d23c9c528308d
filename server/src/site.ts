import type { Logger } from 'pino';
import { refuseUnusableData } from './backup/refuse-unusable-data';
import { explainDamage } from './database/explain-damage';
import { openDatabase, type Database } from './database/open-database';
import type { FileStore } from './files/file-store';
import { openFileStore } from './files/open-file-store';
import { createLog } from './monitoring/create-log';
import { withNamedConnections } from './settings/compare-secrets';
import { loadSecret } from './settings/load-secret';
import { prepareDataDir } from './settings/prepare-data-dir';
import type { Settings } from './settings/read-settings';

/** What the process around a site supplies. */
export interface Surroundings {
  /** The time, in milliseconds since the epoch. */
  now: () => number;
  /** Tells whoever started the server something, such as the first admin's password. */
  print: (line: string) => void;
}

/** Everything that a feature needs from the outside world. */
export interface Site extends Surroundings {
  settings: Settings;
  secret: string;
  db: Database;
  files: FileStore;
  log: Logger;
}

export async function openSite(
  settings: Settings,
  { now = Date.now, print = console.log }: Partial<Surroundings> = {},
): Promise<Site> {
  prepareDataDir(settings);
  await refuseUnusableData(settings);
  const log = createLog(settings, now);
  const secret = loadSecret(settings);
  return {
    settings,
    secret,
    files: await openFileStore(settings),
    db: await openDatabase(withNamedConnections(settings, secret), log).catch((error) =>
      explainDamage(error, settings),
    ),
    log,
    now,
    print,
  };
}
