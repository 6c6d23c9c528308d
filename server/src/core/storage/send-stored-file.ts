import type { FastifyReply } from 'fastify';
import type { Refusal } from '../refusal';
import { refuse } from '../refusals/catalog';
import type { FileStore } from './file-store';

export const FOR_GOOD = { 'cache-control': 'public, max-age=31536000, immutable' };

export const fileNotFound = (): Refusal => refuse('file_not_found');

/** Streams a file whose key is never reused, so that browsers may keep it for good. */
export async function sendStoredFile(
  reply: FastifyReply,
  files: FileStore,
  key: string,
  headers: Record<string, string> & { 'content-type': string },
): Promise<FastifyReply> {
  const file = await files.get(key);
  if (!file) throw fileNotFound();
  return reply
    .headers(FOR_GOOD)
    .header('content-length', file.size)
    .headers(headers)
    .send(file.body);
}
