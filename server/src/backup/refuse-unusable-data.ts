import { checkSchema, UnusableData } from '../database/schema-state';
import type { Settings } from '../settings/read-settings';
import { databaseMayExist, withDatabase } from './connect';

/** Refuses newer or half-restored data while no secret or bucket has been made for it. */
export async function refuseUnusableData(settings: Settings): Promise<void> {
  if (!databaseMayExist(settings)) return;
  await withDatabase(settings, checkSchema).catch((error: unknown) => {
    // Opening the database meets any other failure again, and explains it.
    if (error instanceof UnusableData) throw error;
  });
}
