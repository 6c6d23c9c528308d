import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';

export interface EncodedReply {
  headers: Record<string, string>;
  body: Buffer;
}

// Both as in @fastify/compress. Brotli's own default is a hundred times slower.
const SMALLEST_COMPRESSED = 1024;
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const COMPRESSORS = {
  br: (plain: Buffer) => promisify(brotliCompress)(plain, BROTLI),
  gzip: (plain: Buffer) => promisify(gzip)(plain),
};

const HEADERS = { 'content-type': 'application/json; charset=utf-8', vary: 'accept-encoding' };

/** What `compressReplies` would send for `json`, in a form that can be kept and sent again. */
export async function encodeJson(json: string, acceptEncoding = ''): Promise<EncodedReply> {
  const plain = Buffer.from(json);
  const encoding = negotiate(acceptEncoding.toLowerCase(), ['br', 'gzip'] as const);
  if (!encoding || plain.length < SMALLEST_COMPRESSED) return { headers: HEADERS, body: plain };
  return {
    headers: { ...HEADERS, 'content-encoding': encoding },
    body: await COMPRESSORS[encoding](plain),
  };
}
