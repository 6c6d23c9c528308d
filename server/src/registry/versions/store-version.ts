import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Reader } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { newFileId } from '../../core/storage/new-file-id';
import { refuse } from '../refusals';
import { fileKeyOf, type StoredVersion, type VersionKey } from './module-versions';
import { changeModule, type Change, type Changer } from '../releases/change-module';
import { storeFiles, type ReadFile } from './store-files';

interface NewVersion extends Omit<Changer, 'name'> {
  manifest: ModuleManifest;

  readFile: ReadFile;
}

/** In any letter case: two versions that people cannot tell apart help nobody. */
export async function refuseRepeat(db: Reader, { name, version }: VersionKey): Promise<void> {
  const taken = await db
    .selectFrom('moduleVersions')
    .select('version')
    .where('name', '=', name)
    .where((eb) => eb(eb.fn('lower', ['version']), '=', version.toLowerCase()))
    .executeTakeFirst();
  if (taken) {
    throw refuse('version_taken', { name, version: taken.version });
  }
}

const sizeOf = ({ files }: ModuleManifest): number =>
  files.reduce((sum, { path, size }) => sum + (/\.(br|gz)$/.test(path) ? 0 : size), 0);

/**
 * Stores a version and does `alongside` with it, all or nothing. Its row is written after its files,
 * so nobody is ever served part of one.
 */
export async function storeVersion<Result>(
  site: Site,
  { manifest, by, entry, readFile }: NewVersion,
  alongside: (change: Change) => Result | Promise<Result>,
): Promise<Result> {
  const { name, version, files } = manifest;
  const stored: StoredVersion = { ...manifest, uploadId: await newFileId(site) };
  let isCommitting = false;

  try {
    await storeFiles(site, stored, readFile);
    return await changeModule(site, { name, by, entry }, async (change) => {
      await refuseRepeat(change.trx, manifest);
      await change.trx
        .insertInto('moduleVersions')
        .values({
          name,
          version,
          manifest: JSON.stringify(manifest),
          uploadId: stored.uploadId,
          size: sizeOf(manifest),
          revision: change.revision,
          publishedAt: site.now(),
          publishedBy: change.by.name,
          publishedById: change.by.id,
        })
        .execute();
      const result = await alongside(change);
      isCommitting = true;
      return result;
    });
  } catch (error) {
    // A commit whose answer was lost may have gone through, so its files stay.
    if (!isCommitting) {
      await Promise.allSettled(files.map((file) => site.files.remove(fileKeyOf(stored, file))));
    }
    throw error;
  }
}
