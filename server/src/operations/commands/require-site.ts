import type { Settings } from '../../core/config/read-settings';
import { checkSchema } from '../../core/database/schema-state';
import { databaseMayExist, describeDatabase, withDatabase } from '../backup/connect';

/** For a command that is of no use on a new site, since opening one makes it. */
export async function requireSite(settings: Settings): Promise<void> {
  if (databaseMayExist(settings) && (await withDatabase(settings, checkSchema)).length > 0) return;
  throw new Error(
    `There is no site in ${describeDatabase(settings)}. Give this command the DATA_DIR and other settings that the server has. The demo’s is DATA_DIR=./data-demo.`,
  );
}
