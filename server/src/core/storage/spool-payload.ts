import { createHash, randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Payload } from './s3-client';

const CHUNK_BYTES = 64 * 1024;

/** Unlike the handle's own streams, this can be dropped halfway and leave the handle open. */
async function* readFromStart(handle: FileHandle): AsyncIterable<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(CHUNK_BYTES), { position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Measures a stream by way of a file in `folder`, so that it never sits in memory. */
export async function withSpooledPayload(
  folder: string,
  body: Readable,
  send: (payload: Payload) => Promise<void>,
): Promise<void> {
  // Heard from the start: an error while the file opens would otherwise end the process.
  body.on('error', () => {});
  const path = join(folder, `${randomUUID()}.upload`);
  let handle: FileHandle | undefined;
  try {
    const file = (handle = await open(path, 'wx+', 0o600));
    // The file loses its name at once, so that not even a crash leaves it behind.
    await rm(path);

    const hash = createHash('sha256');
    for await (const chunk of body as AsyncIterable<Buffer>) {
      hash.update(chunk);
      await file.appendFile(chunk);
    }
    const { size } = await file.stat();
    await send({ size, sha256: hash.digest('hex'), read: () => readFromStart(file) });
  } finally {
    body.destroy();
    await handle?.close();
  }
}
