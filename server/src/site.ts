import { mkdirSync } from 'node:fs';
import { pino, type Logger } from 'pino';
import { openDatabase, type Database } from './database/open-database';
import { createDiskStore } from './files/disk-store';
import type { FileStore } from './files/file-store';
import { describeRequest } from './http/describe-request';
import { loadSecret } from './settings/load-secret';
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
  mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 });
  const log = pino({ level: settings.LOG_LEVEL, serializers: { req: describeRequest } });
  return {
    settings,
    secret: loadSecret(settings),
    db: await openDatabase(settings, log),
    files: createDiskStore(settings.DATA_DIR),
    log,
    now,
    print,
  };
}
