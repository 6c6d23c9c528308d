import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import type { App } from './app-type';
import type { Upload } from './multipart-upload';
import type { Refusal } from '../refusal';

type Spool = (
  request: FastifyRequest,
  content: Readable,
  limit: { bytes: number; refusal: () => Refusal },
) => Promise<Pick<Upload, 'size' | 'read'>>;

/**
 * Gives the routes of `scope` a way to keep what is sent on the disk under `folder`, so that
 * neither a slow sender nor an upload that awaits its turn holds any memory.
 */
export function spoolUploads(scope: App, folder: string): Spool {
  const opened = new WeakMap<FastifyRequest, FileHandle[]>();
  scope.addHook('onSend', async (request) => {
    await Promise.all((opened.get(request) ?? []).map((handle) => handle.close()));
  });

  return async (request, content, limit) => {
    // The file loses its name before it has content, so that not even a crash leaves that behind.
    const path = join(folder, `${randomUUID()}.upload`);
    const handle = await open(path, 'wx+', 0o600);
    opened.set(request, [...(opened.get(request) ?? []), handle]);
    await rm(path);

    let size = 0;
    // Destroying a request would cut off the refusal too.
    const chunks = content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limit.bytes) throw limit.refusal();
      await handle.appendFile(chunk);
    }
    return { size, read: () => handle.createReadStream({ start: 0, autoClose: false }) };
  };
}
