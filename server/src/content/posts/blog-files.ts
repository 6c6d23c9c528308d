import type { Upload } from '../../core/http/multipart-upload';
import type { Site } from '../../core/site';
import { removeDownload, withStoredDownload } from '../../core/storage/downloads';
import { refuse } from '../refusals';
import type { BlogBody } from './tables';

export type FileColumns = Pick<BlogBody, 'storedFile' | 'fileName' | 'fileSize'>;

export const FILES_FOLDER = 'uploads/blogFiles';

export const fileKey = (storedFile: string): string => `${FILES_FOLDER}/${storedFile}`;
export const filePath = (storedFile: string): string => `/${fileKey(storedFile)}`;

export const removeFile = (site: Site, storedFile: string): Promise<void> =>
  removeDownload(site, fileKey(storedFile));

/** Stores a file, if there is one, for `record` to write down. If that fails, it is removed again. */
export async function withStoredFile<Result>(
  site: Site,
  upload: Upload | undefined,
  record: (file?: FileColumns) => Promise<Result>,
): Promise<Result> {
  if (!upload) return record();
  if (upload.size === 0) throw refuse('post_file_empty').at('file');

  return withStoredDownload(site, FILES_FOLDER, upload, ({ id, name, size }) =>
    record({ storedFile: id, fileName: name, fileSize: size }),
  );
}
