import type { Transaction } from '../../core/database/open-database';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import type { Collection } from '../records/collection';
import type { RecordRow } from '../records/tables';
import { attachmentsIn, isFileType } from './attachment';
import { FileSpace } from './file-space';
import { attachFiles, detachFiles } from './kept-files';

/** Follows a change of a record. A file that is replaced makes room for its successor. */
export async function replaceFiles(
  trx: Transaction,
  site: Site,
  { collection, row, person }: { collection: Collection; row: RecordRow; person: Person },
  sent: Record<string, unknown>,
): Promise<void> {
  const fields = Object.keys(sent).filter((name) => isFileType(collection.fields.get(name)?.type));
  if (fields.length === 0) return;
  await detachFiles(trx, site, { module: row.module, recordIds: [row.id], fields });
  const sending = { row, person, files: attachmentsIn(sent) };
  (await FileSpace.find(trx, row.module, [sending])).check(sending);
  await attachFiles(trx, [sending]);
}
