import { join } from 'node:path';
import { UNFINISHED } from '../storage/disk-store';
import { removeAbandoned } from '../storage/remove-abandoned';
import type { Site } from '../site';

/** Removes the half-written files that killed processes left in the data folder. */
export async function sweepLeftovers({ settings: { DATA_DIR }, now }: Site): Promise<void> {
  const leftovers = { named: UNFINISHED, now: now() };
  await removeAbandoned(DATA_DIR, leftovers);
  for (const folder of ['uploads', 'modules', 'mail']) {
    await removeAbandoned(join(DATA_DIR, folder), { ...leftovers, recursive: true });
  }
}
