import type { FastifyReply } from 'fastify';
import type { Refusal } from '../refusal';
import { refuse } from '../refusals/catalog';
import type { SendableFile } from './kept-files';

export const FOR_GOOD = { 'cache-control': 'public, max-age=31536000, immutable' };

export const fileNotFound = (): Refusal => refuse('file_not_found');

/** Sends a file whose key is never reused, so that browsers may keep it for good. */
export function sendStoredFile(
  reply: FastifyReply,
  file: SendableFile | undefined,
  headers: Record<string, string> & { 'content-type': string },
): FastifyReply {
  if (!file) throw fileNotFound();
  return reply
    .headers(FOR_GOOD)
    .header('content-length', file.size)
    .headers(headers)
    .send(file.body);
}
