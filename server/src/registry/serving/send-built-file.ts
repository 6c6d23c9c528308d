import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import mime from 'mime';
import type { FileStore } from '../../core/storage/file-store';
import { refuse } from '../refusals';

const SUFFIXES = { br: '.br', gzip: '.gz' };
const ENCODINGS = ['br', 'gzip'] as const;

// Opened by itself, an SVG or any other file gets no script and no origin.
const NOT_A_PAGE = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

function typeOf(path: string): string {
  const type = mime.getType(path) ?? 'application/octet-stream';
  return type.includes('html') ? 'text/plain' : type;
}

interface Build {
  store: FileStore;
  /** Where a file is stored, if the build listed it. Nothing else is served. */
  keyOf: (path: string) => string | undefined;
}

/** Sends one file of a build, for good, and in its smallest form that the browser accepts. */
export async function sendBuiltFile(
  reply: FastifyReply,
  { store, keyOf }: Build,
  path: string,
): Promise<FastifyReply> {
  const acceptEncoding = reply.request.headers['accept-encoding'] ?? '';
  const stored = ENCODINGS.filter((encoding) => keyOf(path + SUFFIXES[encoding]));
  const encoding = negotiate(acceptEncoding.toLowerCase(), stored);
  const key = keyOf(path) && keyOf(encoding ? path + SUFFIXES[encoding] : path);
  const file = key && (await store.get(key));
  if (!file) throw refuse('module_file_not_found');

  if (encoding) void reply.header('content-encoding', encoding);
  const type = typeOf(path);
  // A worker obeys the policy of its own script, so scripts keep the site's.
  if (type !== 'text/javascript') void reply.header('content-security-policy', NOT_A_PAGE);
  return reply
    .type(type.startsWith('text/') ? `${type}; charset=utf-8` : type)
    .headers({
      'content-length': file.size,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
    })
    .send(file.body);
}
