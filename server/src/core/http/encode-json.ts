import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';

export interface EncodedReply {
  headers: Record<string, string>;
  body: Buffer;
}

// Both as in @fastify/compress. Brotli's own default is a hundred times slower.
const SMALLEST_COMPRESSED = 1024;
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** Up to here, handing the work to a thread takes longer than doing it. */
const LARGEST_INLINE = 16 * 1024;

const INLINE = { br: (plain: Buffer) => brotliCompressSync(plain, BROTLI), gzip: gzipSync };
const ON_A_THREAD = {
  br: (plain: Buffer) => promisify(brotliCompress)(plain, BROTLI),
  gzip: (plain: Buffer) => promisify(gzip)(plain),
};

const HEADERS = { 'content-type': 'application/json; charset=utf-8', vary: 'accept-encoding' };

/** What `compressReplies` would send for `json`, in a form that can be kept and sent again. */
export async function encodeJson(json: string, acceptEncoding = ''): Promise<EncodedReply> {
  const plain = Buffer.from(json);
  const encoding = negotiate(acceptEncoding.toLowerCase(), ['br', 'gzip'] as const);
  if (!encoding || plain.length < SMALLEST_COMPRESSED) return { headers: HEADERS, body: plain };
  const compress = (plain.length > LARGEST_INLINE ? ON_A_THREAD : INLINE)[encoding];
  return {
    headers: { ...HEADERS, 'content-encoding': encoding },
    body: await compress(plain),
  };
}
