import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import mime from 'mime';
import type { FileStore } from '../../core/storage/file-store';
import { getKeptFile } from '../../core/storage/kept-files';
import { FOR_GOOD } from '../../core/storage/send-stored-file';
import { refuse } from '../refusals';

const SUFFIXES = { br: '.br', gzip: '.gz' };
const ENCODINGS = ['br', 'gzip'] as const;

// Opened by itself, an SVG or any other file gets no script and no origin.
const NOT_A_PAGE = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

function typeOf(path: string): string {
  const type = mime.getType(path) ?? 'application/octet-stream';
  return type.includes('html') ? 'text/plain' : type;
}

type Encoding = (typeof ENCODINGS)[number];

interface Form {
  key: string;
  headers: Record<string, string>;
}

interface BuiltFile {
  plain: Form;
  encodings: Encoding[];
  encoded: Partial<Record<Encoding, Form>>;
}

/** The files that a build listed, by path. Nothing else is served. */
export interface Build {
  store: FileStore;
  files: Map<string, BuiltFile>;
}

function headersOf(path: string): Form['headers'] {
  const type = typeOf(path);
  return {
    ...FOR_GOOD,
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    vary: 'accept-encoding',
    // A worker obeys the policy of its own script, so scripts keep the site's.
    ...(type !== 'text/javascript' && { 'content-security-policy': NOT_A_PAGE }),
  };
}

/** Works out once how each file is sent. `keys` says where each path is stored. */
export function prepareBuild(store: FileStore, keys: Map<string, string>): Build {
  const files: Build['files'] = new Map();
  for (const [path, key] of keys) {
    const headers = headersOf(path);
    const file: BuiltFile = { plain: { key, headers }, encodings: [], encoded: {} };
    for (const encoding of ENCODINGS) {
      const key = keys.get(path + SUFFIXES[encoding]);
      if (!key) continue;
      file.encodings.push(encoding);
      file.encoded[encoding] = { key, headers: { ...headers, 'content-encoding': encoding } };
    }
    files.set(path, file);
  }
  return { store, files };
}

/** Sends one file of a build, for good, and in its smallest form that the browser accepts. */
export async function sendBuiltFile(
  reply: FastifyReply,
  build: Build | undefined,
  path: string,
): Promise<FastifyReply> {
  const listed = build?.files.get(path);
  if (!build || !listed) throw refuse('module_file_not_found');
  const acceptEncoding = reply.request.headers['accept-encoding'] ?? '';
  const encoding = negotiate(acceptEncoding.toLowerCase(), listed.encodings);
  const { key, headers } = (encoding && listed.encoded[encoding]) ?? listed.plain;
  const file = await getKeptFile(build.store, key);
  if (!file) throw refuse('module_file_not_found');
  return reply.headers(headers).header('content-length', file.size).send(file.body);
}
