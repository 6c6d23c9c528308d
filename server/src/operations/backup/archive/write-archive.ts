import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Header, Pax } from 'tar';
import type { Entry } from './format';

const BLOCK = 512;

/** Resolves once the entry is on its way to the disk, so that entries never pile up in memory. */
export type AddEntry = (entry: Entry) => Promise<void>;

function blocksOf({ path, content }: Entry): Buffer[] {
  const header = Buffer.alloc(BLOCK);
  const fields = { path, size: content.length, mode: 0o600, mtime: new Date() };
  const needsLongName = new Header({ type: 'File', ...fields }).encode(header);
  const longName = needsLongName ? [new Pax({ path }).encode()] : [];
  return [...longName, header, content, Buffer.alloc(-content.length & (BLOCK - 1))];
}

/** Writes a gzipped tar of the entries that `fill` adds. */
export async function writeArchive(
  file: string,
  fill: (add: AddEntry) => Promise<void>,
): Promise<void> {
  const gzip = createGzip();
  const written = pipeline(gzip, createWriteStream(file, { flush: true }));
  const write = (block: Buffer): Promise<void> =>
    new Promise((resolve, reject) => {
      // A stream that fails in mid-write never calls back.
      const onClose = (): void => reject(gzip.errored ?? new Error(`${file} was closed early`));
      gzip.once('close', onClose).write(block, (error) => {
        gzip.off('close', onClose);
        if (error) reject(gzip.errored ?? error);
        else resolve();
      });
    });

  const filled = fill(async (entry) => {
    for (const block of blocksOf(entry)) await write(block);
  }).then(
    () => gzip.end(Buffer.alloc(2 * BLOCK)),
    (error: Error) => gzip.destroy(error),
  );
  await written.finally(() => filled);
}
