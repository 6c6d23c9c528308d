import type { S3Settings } from '../config/s3-settings';
import type { FileStore } from './file-store';
import { bodyOf, payloadOf, readXml, S3Failure, sendToS3, type Payload } from './s3-client';
import { withSpooledPayload } from './spool-payload';
import { isPlainPath } from './plain-path';

const LONGEST_KEY = 1024;

interface Listing {
  ListBucketResult: {
    Contents?: { Key: string; Size: string }[];
    NextContinuationToken?: string;
  };
}

const isKey = (key: string): boolean => isPlainPath(key) && key.length <= LONGEST_KEY;

function unlessAbsent(error: unknown): undefined {
  if (!(error instanceof S3Failure && error.code === 'NoSuchKey')) throw error;
}

/** Keeps files in a bucket. Streams pass through `spoolDir` on their way there. */
export function createS3Store(s3: S3Settings, spoolDir: string): FileStore {
  async function change(method: 'PUT' | 'DELETE', key: string, payload?: Payload): Promise<void> {
    if (!isKey(key)) throw new Error(`Not a file key: ${key}`);
    await readXml(await sendToS3(s3, { method, key, payload }));
  }

  return {
    put: (key, body) =>
      Buffer.isBuffer(body)
        ? change('PUT', key, payloadOf(body))
        : withSpooledPayload(spoolDir, body, (payload) => change('PUT', key, payload)),

    async get(key) {
      if (!isKey(key)) return undefined;
      const response = await sendToS3(s3, { method: 'GET', key }).catch(unlessAbsent);
      // SeaweedFS answers for a folder too, as an empty file with an empty tag.
      if (!response || response.headers.etag === '""') return void response?.resume();
      return { size: Number(response.headers['content-length']), body: bodyOf(response) };
    },

    remove: (key) => change('DELETE', key).catch(unlessAbsent),

    async *list(folder) {
      const query: Record<string, string> = { 'list-type': '2', prefix: `${folder}/` };
      do {
        const response = await sendToS3(s3, { method: 'GET', query });
        const page = (await readXml<Listing>(response)).ListBucketResult;
        if (!page) throw new S3Failure('not a listing');
        for (const { Key, Size } of page.Contents ?? []) {
          // Consoles make empty objects that stand for folders.
          if (isKey(Key)) yield { key: Key, size: Number(Size) };
        }
        query['continuation-token'] = page.NextContinuationToken ?? '';
      } while (query['continuation-token']);
    },
  };
}
