import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { MOST_PART_BYTES, type Entry } from './format';
import { isPlainPath } from '../../../core/storage/plain-path';

const GZIP_FIRST_BYTE = 0x1f;

function checkHeader({ path, type, size }: ReadEntry): void {
  if (!isPlainPath(path)) throw new Error(`it holds the unsafe path ${JSON.stringify(path)}`);
  if (type !== 'File') throw new Error(`${path} is a link or special file`);
  if (size > MOST_PART_BYTES) throw new Error(`${path} is larger than any part can be`);
}

/** The files of a gzipped tar, one at a time. Nothing is unpacked to the disk. */
export async function* readEntries(file: string): AsyncGenerator<Entry, void> {
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  const ready: Entry[] = [];
  let [isFirstChunk, isPastEnd] = [true, false];

  // The parser calls these from within `write`, which is where their errors come out.
  const collect = (entry: ReadEntry): void => {
    checkHeader(entry);
    const content = Buffer.alloc(entry.size);
    let filled = 0;
    entry.on('end', () => ready.push({ path: entry.path, content }));
    entry.on('data', (chunk: Buffer) => (filled += chunk.copy(content, filled)));
  };
  parser.on('entry', collect).on('ignoredEntry', collect);
  parser.on('eof', () => (isPastEnd = true));

  // A failure of either stream ends the loop, so the callback has nothing to do.
  const unpacked = pipeline(createReadStream(file), createGunzip(), () => {});
  for await (const chunk of unpacked as AsyncIterable<Buffer>) {
    // The parser would unpack a second layer by itself, all at once.
    if (isFirstChunk && chunk[0] === GZIP_FIRST_BYTE) throw new Error('it is gzipped twice');
    isFirstChunk = false;
    // Reading goes on to the end, where gzip keeps its own checksum.
    if (!isPastEnd) parser.write(chunk);
    yield* ready.splice(0);
  }
  if (!isPastEnd) throw new Error('it is cut short');
}
