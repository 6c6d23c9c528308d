import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { Collection } from '../records/collection';
import type { RecordRow } from '../records/tables';
import { attachmentsIn, isFileType } from './attachment';
import { attachFiles, detachFiles, findSpace, spaceAfter } from './kept-files';

/** Follows a change of a record. A file that is replaced makes room for its successor. */
export async function replaceFiles(
  trx: Transaction,
  site: Site,
  { collection, row }: { collection: Collection; row: RecordRow },
  sent: Record<string, unknown>,
): Promise<void> {
  const fields = Object.keys(sent).filter((name) => isFileType(collection.fields.get(name)?.type));
  if (fields.length === 0) return;
  await detachFiles(trx, site, { module: row.module, recordIds: [row.id], fields });
  const files = attachmentsIn(sent);
  spaceAfter(await findSpace(trx, row.module, files), files);
  await attachFiles(trx, [{ row, files }]);
}
