// Each write here needs the module's lock, so no race can pass its space.
import { afterCommit } from '../../core/database/after-commit';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { removeDownload } from '../../core/storage/downloads';
import type { KeptFiles } from '../../core/storage/sweep-orphans';
import type { Album } from '../../core/uploads/album';
import { removePicture } from '../../core/uploads/store-picture';
import { inChunks } from '../records/store-records';
import type { Sending } from './file-space';

/** Pictures and other files share the folder, and nothing serves it as it is. */
export const RECORD_FILES: Album = {
  folder: 'uploads/moduleFiles',
  formats: ['png', 'jpg', 'gif', 'webp'],
};

export const downloadKey = (id: string): string => `${RECORD_FILES.folder}/${id}`;

export const keptRecordFiles: KeptFiles = {
  folder: RECORD_FILES.folder,
  namesInUse: async (db) =>
    (await db.selectFrom('moduleFiles').select('id').execute()).map(({ id }) => id),
};

/** Writes down the files of records, once they have their space. */
export async function attachFiles(
  trx: Transaction,
  records: (Sending & { row: { id: string; module: string } })[],
): Promise<void> {
  const rows = records.flatMap(({ row: { id: recordId, module }, person, files }) =>
    files.map(({ field, type, file }) => ({
      id: file.id,
      module,
      recordId,
      uploaderId: person.id,
      field,
      type,
      bytes: file.size,
    })),
  );
  for (const chunk of inChunks(rows)) await trx.insertInto('moduleFiles').values(chunk).execute();
}

/** Frees the files of these records, or of some `fields`. They leave the store after the commit. */
export async function detachFiles(
  trx: Transaction,
  site: Site,
  { module, recordIds, fields }: { module: string; recordIds: string[]; fields?: string[] },
): Promise<void> {
  for (const chunk of inChunks(recordIds)) {
    const ofRecords = trx
      .deleteFrom('moduleFiles')
      .where('module', '=', module)
      .where('recordId', 'in', chunk)
      .returning(['id', 'type']);
    const gone = await (fields ? ofRecords.where('field', 'in', fields) : ofRecords).execute();
    for (const { id, type } of gone) {
      afterCommit(trx, () =>
        type === 'picture'
          ? removePicture(site, RECORD_FILES, id)
          : removeDownload(site, downloadKey(id)),
      );
    }
  }
}

/** For an account that goes. What it put in other people's records stays there. */
export async function forgetUploader(trx: Transaction, id: string): Promise<void> {
  await trx
    .updateTable('moduleFiles')
    .set({ uploaderId: null })
    .where('uploaderId', '=', id)
    .execute();
}
