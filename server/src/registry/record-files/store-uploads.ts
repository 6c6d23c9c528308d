import { extname } from 'node:path';
import { LIMITS } from '@foyer-club/shared/rules';
import { Upload } from '../../core/http/multipart-upload';
import { refuse } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import { withStoredDownload, type Download } from '../../core/storage/downloads';
import { tidyFileName } from '../../core/storage/tidy-file-name';
import { withStoredPicture } from '../../core/uploads/store-picture';
import { findCollection, type Collection, type CollectionPath } from '../records/collection';
import { Attachment } from './attachment';
import { RECORD_FILES } from './kept-files';

type Sent = Record<string, unknown>;

interface Writing<Result> {
  /** Refuses what `write` is sure to refuse, so that nothing is converted or stored for it. */
  check: (collection: Collection, sent: Sent) => Promise<unknown>;
  /** If it throws, the files are removed again. */
  write: (sent: Sent) => Promise<Result>;
}

const typeOf = ({ fields }: Collection, { field }: Upload): Attachment['type'] =>
  fields.get(field)?.type === 'picture' ? 'picture' : 'file';

function checkSize(collection: Collection, upload: Upload): void {
  if (upload.size === 0) throw refuse('file_empty').at(upload.field);
  if (typeOf(collection, upload) === 'picture' && upload.size > LIMITS.imageBytes)
    throw refuse('image_too_large').at(upload.field);
}

/** People name files after themselves, so an anonymous record's is named after its field. */
function nameOf({ anonymous }: Collection, upload: Upload): string {
  const name = tidyFileName(upload.name);
  return anonymous ? upload.field + (/^\.\w{1,5}$/.exec(extname(name))?.[0] ?? '') : name;
}

/** Stores the uploads among a record's fields, and has `write` take them as attachments. */
export async function withStoredUploads<Result>(
  site: Site,
  path: CollectionPath,
  sent: Sent,
  { check, write }: Writing<Result>,
): Promise<Result> {
  const uploads = Object.values(sent).filter((value) => value instanceof Upload);
  if (uploads.length === 0) return write(sent);

  const collection = await findCollection(site, path);
  const attach = (fields: Sent, upload: Upload, file: Omit<Download, 'name'>): Sent => ({
    ...fields,
    [upload.field]: new Attachment(upload.field, typeOf(collection, upload), {
      ...file,
      name: nameOf(collection, upload),
    }),
  });
  const unstored = { id: '', size: 0 };
  await check(
    collection,
    uploads.reduce((fields, upload) => attach(fields, upload, unstored), sent),
  );
  for (const upload of uploads) checkSize(collection, upload);

  function storeEach([upload, ...rest]: Upload[], fields: Sent): Promise<Result> {
    if (!upload) return write(fields);
    const next = (file: Omit<Download, 'name'>): Promise<Result> =>
      storeEach(rest, attach(fields, upload, file));
    return typeOf(collection, upload) === 'picture'
      ? withStoredPicture(site, RECORD_FILES, upload, (id, size) => next({ id, size }))
      : withStoredDownload(site, RECORD_FILES.folder, upload, next);
  }
  return storeEach(uploads, sent);
}
