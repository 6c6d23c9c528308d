// Each write here needs the module's lock, so no race can pass its space.
import { sql } from 'kysely';
import { afterCommit } from '../../core/database/after-commit';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { removeDownload } from '../../core/storage/downloads';
import type { KeptFiles } from '../../core/storage/sweep-orphans';
import type { Album } from '../../core/uploads/album';
import { removePicture } from '../../core/uploads/store-picture';
import { inChunks } from '../records/store-records';
import type { Attachment } from './attachment';
import { refuse } from './refusals';

const MOST_GIGABYTES = 1;
export const MOST_FILE_BYTES = MOST_GIGABYTES * 2 ** 30;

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

export async function measureFiles(db: Reader, module: string): Promise<number> {
  const { bytes } = await db
    .selectFrom('moduleFiles')
    .select(sql<number>`coalesce(sum(bytes), 0)`.as('bytes'))
    .where('module', '=', module)
    .executeTakeFirstOrThrow();
  return bytes;
}

/** Gives the space that is left once these files have theirs, or refuses. */
export function spaceAfter(space: number, files: Attachment[]): number {
  return files.reduce((left, { field, file }) => {
    if (file.size <= left) return left - file.size;
    throw refuse('module_files_full', { gigabytes: MOST_GIGABYTES }).at(field);
  }, space);
}

/** The space that a module has left. It is not asked for where no file `wants` any. */
export const findSpace = async (
  db: Reader,
  module: string,
  wants: Attachment[],
): Promise<number> => (wants.length > 0 ? MOST_FILE_BYTES - (await measureFiles(db, module)) : 0);

/** Writes down the files of records, once they have their space. */
export async function attachFiles(
  trx: Transaction,
  records: { row: { id: string; module: string }; files: Attachment[] }[],
): Promise<void> {
  const rows = records.flatMap(({ row: { id: recordId, module }, files }) =>
    files.map(({ field, type, file }) => ({
      id: file.id,
      module,
      recordId,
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
