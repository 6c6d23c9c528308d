import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

// Both as in @fastify/compress. Brotli's own default is a hundred times slower.
const SMALLEST_COMPRESSED = 1024;
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

// Not on a thread, where it would queue behind a crowd's password checks.
const COMPRESS = { br: (plain: Buffer) => brotliCompressSync(plain, BROTLI), gzip: gzipSync };

/** More would hold up other requests for longer than a few milliseconds. */
const MOST_AT_ONCE = 256 * 1024;
const COMPRESS_ON_THREAD = {
  br: (plain: Buffer) => promisify(brotliCompress)(plain, BROTLI),
  gzip: promisify(gzip),
};

type Encoding = keyof typeof COMPRESS;
const ENCODINGS: Encoding[] = ['br', 'gzip'];

/** A reply that can be kept and sent again. Each encoding is made once, when it is first wanted. */
export interface FinishedReply {
  headers: Record<string, string>;
  plain: Buffer;
  encoded: Partial<Record<Encoding, Buffer | Promise<Buffer>>>;
  /** Its memory, with room for the encodings. */
  bytes: number;
}

export function finishReply(headers: Record<string, string>, body: string): FinishedReply {
  const plain = Buffer.from(body);
  return { headers, plain, encoded: {}, bytes: 2 * plain.length };
}

/** Sets the headers, and gives the body for the handler to return. */
export function sendFinished(
  reply: FastifyReply,
  finished: FinishedReply,
): Buffer | Promise<Buffer> {
  const { headers, plain, encoded } = finished;
  const accepted = reply.request.headers['accept-encoding'] ?? '';
  const encoding = negotiate(accepted.toLowerCase(), ENCODINGS);
  void reply.headers(headers);
  if (!encoding || plain.length < SMALLEST_COMPRESSED) return plain;
  void reply.header('content-encoding', encoding);
  const compress = plain.length > MOST_AT_ONCE ? COMPRESS_ON_THREAD : COMPRESS;
  return (encoded[encoding] ??= compress[encoding](plain));
}
