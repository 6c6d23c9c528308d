import { Unzip, UnzipInflate } from 'fflate';
import { refuse } from '../refusals';
import { dropEmptyCells } from './drop-empty-cells';

const MOST_UNPACKED_MEGABYTES = 64;
/** Reading takes about six times what is left without the empty cells. */
const MOST_KEPT_MEGABYTES = 32;
const MOST_PARTS = 1000;
// Deflate packs at most a thousand to one, so a step overshoots the limit by 8 MB at worst.
const STEP_BYTES = 8192;

/** A workbook's XML parts. Bytes are counted as they come, since the stated sizes can lie. */
export function unpackWorkbook(bytes: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let [unpacked, kept] = [0, 0];
  let failure: Error | null = null;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    const filter = dropEmptyCells();
    file.ondata = (error, chunk, isLast) => {
      failure ??= error;
      if (error) return;
      unpacked += chunk.length;
      const filled = filter(chunk, isLast);
      kept += filled.length;
      chunks.push(filled);
    };
    file.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length && !failure; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unpacked > MOST_UNPACKED_MEGABYTES * 2 ** 20 || parts.size > MOST_PARTS) {
      throw refuse('workbook_too_large', {
        megabytes: MOST_UNPACKED_MEGABYTES,
        parts: MOST_PARTS,
      }).at('file');
    }
    if (kept > MOST_KEPT_MEGABYTES * 2 ** 20) {
      throw refuse('workbook_too_full', { megabytes: MOST_KEPT_MEGABYTES }).at('file');
    }
  }
  if (failure) throw new Error('The archive is damaged.', { cause: failure });
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
