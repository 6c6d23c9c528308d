import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** A build's files, by their path inside its folder. */
export type OutputFiles = Map<string, Buffer>;

const COMPRESSIBLE = /\.(js|css|svg|wasm)$/;
const SMALLEST_WORTH_COMPRESSING = 512;

export function sha256(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Makes `dir` hold these files and nothing else. */
export async function replaceFolder(dir: string, files: OutputFiles): Promise<void> {
  await rm(dir, { recursive: true, force: true });
  for (const [path, content] of files) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), content);
  }
}

/** Adds a `.br` and a `.gz` beside each file that shrinks, so that the server never compresses one. */
export async function withCompressedCopies(files: OutputFiles): Promise<OutputFiles> {
  const compressing = [...files]
    .filter(([path, { length }]) => COMPRESSIBLE.test(path) && length >= SMALLEST_WORTH_COMPRESSING)
    .flatMap(([path, content]) => [
      promisify(brotliCompress)(content).then((copy) => [`${path}.br`, copy] as const),
      promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION }).then(
        (copy) => [`${path}.gz`, copy] as const,
      ),
    ]);
  return new Map([...files, ...(await Promise.all(compressing))]);
}
