import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkSchema } from '../../core/database/schema-state';
import { openFileStore } from '../../core/storage/open-file-store';
import { removeAbandoned } from '../../core/storage/remove-abandoned';
import { writeWhole } from '../../core/storage/write-whole';
import type { Settings } from '../../core/config/read-settings';
import { isStoredFile, tableOf, type Manifest } from './archive/format';
import { formatOf, readBackup } from './archive/read-backup';
import { writeArchive } from './archive/write-archive';
import { databaseMayExist, describeDatabase, withDatabase } from './connect';
import { dumpSite } from './dump-site';
import { beginStep, type Report } from './progress';

const noSite = (settings: Settings): Error =>
  new Error(
    `There is no site in ${describeDatabase(settings)}. Give this command the settings that the server has.`,
  );

async function checkDestination(file: string): Promise<void> {
  const folder = dirname(resolve(file));
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`The folder ${folder} does not exist.`);
  }
  const existing = statSync(resolve(file), { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (existing.size === 0 || (await formatOf(file))))) return;
  throw new Error(`${file} exists and is not a Foyer backup. Choose another name.`);
}

/** With a wrong DATA_DIR or S3_BUCKET, PostgreSQL still answers, and the backup would look whole. */
function checkHasFiles({ parts }: Manifest, { S3_BUCKET, DATA_DIR }: Settings): void {
  const hasModules = parts.some(({ path }) => tableOf(path) === 'moduleVersions');
  if (!hasModules || parts.some(({ path }) => isStoredFile(path))) return;
  throw new Error(
    `the site’s files are not in ${S3_BUCKET ? `the bucket ${S3_BUCKET}` : DATA_DIR}. Give this command the settings that the server has. If the files are lost, start the server once first.`,
  );
}

/** Writes a site, which may be serving, to one archive. An earlier backup stays until that is checked. */
export async function backUp(settings: Settings, file: string, report: Report): Promise<Manifest> {
  await checkDestination(file);
  if (!databaseMayExist(settings)) throw noSite(settings);

  return withDatabase(settings, async (db) => {
    if ((await checkSchema(db)).length === 0) throw noSite(settings);
    const source = { settings, db, files: await openFileStore(settings, { mayCreate: false }) };

    // In a shared folder they may be another user's, which is no reason to go without a backup.
    await removeAbandoned(dirname(file)).catch(() => {});
    return writeWhole(file, async (partial) => {
      const count = beginStep(report, 'Writing the backup');
      await writeArchive(partial, (add) =>
        dumpSite(source, (entry) => add(entry).then(() => count(entry))),
      );
      const manifest = await readBackup(partial, beginStep(report, 'Checking it'));
      checkHasFiles(manifest, settings);
      return manifest;
    }).catch((cause: unknown) => {
      throw new Error(`The backup to ${file} failed`, { cause });
    });
  });
}
