import { changeSchema } from '../../core/database/migrate';
import { RESTORE_MARKER } from '../../core/database/schema-state';
import { openFileStore } from '../../core/storage/open-file-store';
import { prepareDataDir } from '../../core/config/prepare-data-dir';
import type { Settings } from '../../core/config/read-settings';
import { SECRET, type Manifest } from './archive/format';
import { formatOf, readBackup } from './archive/read-backup';
import { withDatabase, type AnyDatabase } from './connect';
import { loadBackup } from './load-backup';
import { beginStep, type Report } from './progress';
import { refuseData, refuseSite } from './refuse-data';
import { refuseOtherSecret, warnOfSecret } from './secret';
import { tablesAfter } from './tables-after';

const columnsOf = (tables: Manifest['tables']): string =>
  Object.entries(tables)
    .flatMap(([table, columns]) => columns.map((column) => `${table}.${column}`))
    .sort()
    .join();

async function checkBackup(file: string, report: Report): Promise<Manifest> {
  if (file.endsWith('.sqlite') && !(await formatOf(file))) {
    throw new Error(
      `${file} is a snapshot, not a backup. To go back to it, stop the server, move foyer.sqlite* out of DATA_DIR, and copy it to foyer.sqlite there.`,
    );
  }
  const manifest = await readBackup(file, beginStep(report, 'Checking the backup'));
  if (columnsOf(manifest.tables) !== columnsOf(await tablesAfter(manifest.migrations))) {
    throw new Error(`${file} is damaged: its tables are not those that its migrations make`);
  }
  return manifest;
}

/** Committed by itself, so that it outlives a restore that is killed and keeps the site from starting. */
function markUnfinished(db: AnyDatabase, settings: Settings): Promise<void> {
  return changeSchema(db, async (trx) => {
    await refuseData(trx, settings);
    await trx.schema.createTable(RESTORE_MARKER).ifNotExists().addColumn('id', 'text').execute();
  });
}

/** Restores a backup into a site that has never been started. Every row arrives, or none. */
export async function restore(
  settings: Settings,
  file: string,
  report: Report,
): Promise<{ manifest: Manifest; warning?: string }> {
  const manifest = await checkBackup(file, report);
  const fingerprint = manifest.secretFingerprint;
  const isInArchive = manifest.parts.some(({ path }) => path === SECRET);
  await refuseSite(settings);
  if (isInArchive) refuseOtherSecret(settings, fingerprint);

  const files = await openFileStore(settings);
  prepareDataDir(settings);
  await withDatabase(settings, async (db) => {
    await markUnfinished(db, settings);
    await changeSchema(db, async (trx) => {
      // A second restore may have finished since.
      await refuseData(trx, settings);
      await loadBackup({ settings, trx, files }, file, manifest, beginStep(report, 'Restoring'));
      await trx.schema.dropTable(RESTORE_MARKER).execute();
    }).catch((cause: unknown) => {
      throw new Error('The restore failed, and can be run again once this is put right', { cause });
    });
  });

  return { manifest, warning: warnOfSecret(settings, file, { fingerprint, isInArchive }) };
}
