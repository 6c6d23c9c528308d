import type { Settings } from '../config/read-settings';
import { readS3Settings } from '../config/s3-settings';
import { createDiskStore } from './disk-store';
import type { FileStore } from './file-store';

/** The bucket that the settings name, or else the data folder. */
export async function openFileStore(
  settings: Settings,
  { mayCreate = true } = {},
): Promise<FileStore> {
  const s3 = readS3Settings(settings);
  if (!s3) return createDiskStore(settings.DATA_DIR);
  const { ensureBucket } = await import('./ensure-bucket');
  const { createS3Store } = await import('./s3-store');
  await ensureBucket(s3, mayCreate);
  return createS3Store(s3, settings.DATA_DIR);
}
