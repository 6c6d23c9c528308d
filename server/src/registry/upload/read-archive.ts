import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS } from '@foyer-club/shared/rules';
import { Parser, type ReadEntry } from 'tar';
import type { Refusal } from '../../core/refusal';
import { refuse } from '../refusals';
import { isPlainPath } from '../../core/storage/plain-path';

/** An upload's files, by their path. */
export type Archive = Map<string, Buffer>;

// Room for each file's headers and padding. Past this, whatever the stream holds is not files.
const MOST_STREAM_BYTES = LIMITS.moduleBytes + LIMITS.moduleFiles * 4096;
const GZIP_FIRST_BYTE = 0x1f;

const tooLarge = (): Refusal =>
  refuse('archive_too_large', { megabytes: LIMITS.moduleBytes / 2 ** 20 });

/** What may be sent, before it is unpacked. */
export const ARCHIVE_LIMIT = { bytes: MOST_STREAM_BYTES, refusal: tooLarge };

/** Judges each entry by its header, before any of its content is unpacked. */
function collectInto(archive: Archive): (entry: ReadEntry) => void {
  const spellings = new Map<string, string>();
  let bytes = 0;

  return (entry) => {
    const path = entry.path.replace(/^\.\//, '');
    const isFolder = entry.type === 'Directory';
    if (!isPlainPath(isFolder ? path.replace(/\/$|^\.$/, '') || 'root' : path)) {
      throw refuse('archive_path_not_plain', { path });
    }
    if (isFolder) return void entry.resume();
    if (entry.type !== 'File') {
      throw refuse('archive_special_file', { path });
    }

    const twin = spellings.get(path.toLowerCase());
    if (twin) throw refuse('archive_twin_names', { path, twin });
    spellings.set(path.toLowerCase(), path);
    if (spellings.size > LIMITS.moduleFiles) {
      throw refuse('archive_too_many_files', { most: LIMITS.moduleFiles });
    }
    if ((bytes += entry.size) > LIMITS.moduleBytes) throw tooLarge();

    const content = Buffer.alloc(entry.size);
    let filled = 0;
    entry.on('data', (chunk: Buffer) => (filled += chunk.copy(content, filled)));
    entry.on('end', () => archive.set(path, content));
  };
}

/** Unpacks into memory and stops at the first thing that is wrong. */
export async function readArchive(upload: Readable): Promise<Archive> {
  const archive: Archive = new Map();
  const gunzip = createGunzip();
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  const collect = collectInto(archive);

  try {
    await new Promise((resolve, reject) => {
      let [unpacked, isStopped] = [0, false];
      const stop = (refusal: Error): void => {
        isStopped = true;
        reject(refusal);
      };
      const onEntry = (entry: ReadEntry): void => {
        try {
          if (!isStopped) collect(entry);
        } catch (refusal) {
          stop(refusal as Error);
        }
      };
      const onError = ({ message }: Error): void =>
        stop(refuse('archive_unreadable', { detail: message }));
      parser.on('entry', onEntry).on('ignoredEntry', onEntry).on('error', onError);
      // What follows the archive's end is padding, which the parser would pile up.
      let isPastEnd = false;
      parser.on('eof', () => (isPastEnd = true)).on('end', resolve);

      gunzip.on('error', onError).on('end', () => parser.end());
      gunzip.on('data', (chunk: Buffer) => {
        // The parser would unpack a second layer by itself, past the count kept here.
        if (unpacked === 0 && chunk[0] === GZIP_FIRST_BYTE) stop(refuse('archive_gzipped_twice'));
        if ((unpacked += chunk.length) > MOST_STREAM_BYTES) stop(tooLarge());
        if (!isStopped && !isPastEnd) parser.write(chunk);
      });
      upload.on('error', stop).pipe(gunzip);
    });
    return archive;
  } finally {
    upload.destroy();
    gunzip.destroy();
  }
}
