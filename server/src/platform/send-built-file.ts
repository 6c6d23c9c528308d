import type { FastifyReply } from 'fastify';
import mime from 'mime';
import type { FileStore } from '../files/file-store';
import { Refusal } from '../http/refusal';

const COMPRESSED_COPIES = [
  { encoding: 'br', suffix: '.br', accepted: /\bbr\b(?!;q=0(?![.\d]*[1-9]))/ },
  { encoding: 'gzip', suffix: '.gz', accepted: /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/ },
];

interface Build {
  store: FileStore;
  folder: string;
  /** Only what the build listed is served. */
  paths: string[];
}

/** Sends one file of a build, for good, and in its smallest form that the browser accepts. */
export async function sendBuiltFile(
  reply: FastifyReply,
  { store, folder, paths }: Build,
  path: string,
): Promise<FastifyReply> {
  const acceptEncoding = reply.request.headers['accept-encoding'] ?? '';
  const copy = COMPRESSED_COPIES.find(
    ({ suffix, accepted }) => accepted.test(acceptEncoding) && paths.includes(path + suffix),
  );
  const file = paths.includes(path) && (await store.get(`${folder}/${path}${copy?.suffix ?? ''}`));
  if (!file) throw new Refusal(404, 'There is no such file.');

  if (copy) void reply.header('content-encoding', copy.encoding);
  const type = mime.getType(path) ?? 'application/octet-stream';
  return reply
    .type(type.startsWith('text/') ? `${type}; charset=utf-8` : type)
    .headers({
      'content-length': file.size,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
    })
    .send(file.body);
}
