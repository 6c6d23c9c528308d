import type { Logger } from 'pino';
import { explainDamage } from './database/explain-damage';
import { checkDatabase, type Database } from './database/open-database';
import { claimOnWrite } from './idempotency/claim-on-write';
import type { FileStore } from './storage/file-store';
import { openFileStore } from './storage/open-file-store';
import { createLog } from './monitoring/create-log';
import { loadSecret } from './config/load-secret';
import { prepareDataDir } from './config/prepare-data-dir';
import type { Settings } from './config/read-settings';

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
  const log = createLog(settings, now);
  const explain = (error: unknown): never => explainDamage(error, settings);
  // In this order, refused data gets no secret or bucket, and a wrong S3 setting migrates nothing.
  const database = await checkDatabase(settings, log).catch(explain);
  try {
    const secret = loadSecret(settings);
    const files = await openFileStore(settings);
    const db = claimOnWrite(await database.open(secret));
    return { settings, secret, files, db, log, now, print };
  } catch (error) {
    await database.close();
    return explain(error);
  }
}
