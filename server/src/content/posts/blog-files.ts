import type { Upload } from '../../core/http/multipart-upload';
import { UnknownOutcome } from '../../core/http/unavailable';
import type { Site } from '../../core/site';
import { newFileId } from '../../core/storage/new-file-id';
import { refuse } from '../refusals';
import type { BlogBody } from './tables';
import { tidyFileName } from './tidy-file-name';

export type FileColumns = Pick<BlogBody, 'storedFile' | 'fileName' | 'fileSize'>;

export const FILES_FOLDER = 'uploads/blogFiles';

export const fileKey = (storedFile: string): string => `${FILES_FOLDER}/${storedFile}`;
export const filePath = (storedFile: string): string => `/${fileKey(storedFile)}`;

/** Removes a file that no post names any more. A failure is logged, since the work is done. */
export async function removeFile(site: Site, storedFile: string): Promise<void> {
  const key = fileKey(storedFile);
  await site.files
    .remove(key)
    .catch((err: unknown) => site.log.warn({ err, key }, 'A file could not be removed'));
}

/** Stores a file, if there is one, for `record` to write down. If that fails, it is removed again. */
export async function withStoredFile<Result>(
  site: Site,
  upload: Upload | undefined,
  record: (file?: FileColumns) => Promise<Result>,
): Promise<Result> {
  if (!upload) return record();
  if (upload.size === 0) throw refuse('post_file_empty').at('file');

  const storedFile = await newFileId(site);
  await site.files.put(fileKey(storedFile), upload.read());
  try {
    return await record({ storedFile, fileName: tidyFileName(upload.name), fileSize: upload.size });
  } catch (error) {
    if (!(error instanceof UnknownOutcome)) await removeFile(site, storedFile);
    throw error;
  }
}
