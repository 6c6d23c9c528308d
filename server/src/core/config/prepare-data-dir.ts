import { accessSync, constants, mkdirSync } from 'node:fs';
import type { Settings } from './read-settings';

export function prepareDataDir({ DATA_DIR }: Settings): void {
  try {
    mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    accessSync(DATA_DIR, constants.W_OK | constants.X_OK);
  } catch (cause) {
    throw new Error('DATA_DIR must be a folder that this user can write to', { cause });
  }
}
