import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { Upload } from '../http/multipart-upload';
import { UnknownOutcome } from '../http/unavailable';
import type { Site } from '../site';
import type { SendableFile } from './kept-files';
import { newFileId } from './new-file-id';
import { sendStoredFile } from './send-stored-file';
import { tidyFileName } from './tidy-file-name';

/** A file that is kept as it was sent, and whose content nobody has judged. */
export interface Download {
  id: string;
  name: string;
  size: number;
}

/** Removes a file that no record names any more. A failure is logged, since the work is done. */
export async function removeDownload(site: Site, key: string): Promise<void> {
  await site.files
    .remove(key)
    .catch((err: unknown) => site.log.warn({ err, key }, 'A file could not be removed'));
}

/** Stores a file for `record` to write down. If that fails, it is removed again. */
export async function withStoredDownload<Result>(
  site: Site,
  folder: string,
  upload: Upload,
  record: (file: Download) => Promise<Result>,
): Promise<Result> {
  const id = await newFileId(site);
  const key = `${folder}/${id}`;
  await site.files.put(key, upload.read());
  try {
    return await record({ id, name: tidyFileName(upload.name), size: upload.size });
  } catch (error) {
    if (!(error instanceof UnknownOutcome)) await removeDownload(site, key);
    throw error;
  }
}

/** Sends a file so that, whatever it holds, a browser saves it and never runs it. */
export function sendDownload(
  reply: FastifyReply,
  file: SendableFile | undefined,
  name: string,
  headers: Record<string, string> = {},
): FastifyReply {
  return sendStoredFile(reply, file, {
    // Under its real type, an uploaded script would pass the pages' `script-src 'self'`.
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
    'content-disposition': contentDisposition(name),
    'content-security-policy': "default-src 'none'; sandbox",
    ...headers,
  });
}
