import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { App } from './app-type';
import { Refusal } from './refusal';

/** A file that came with a form and is not in memory. It can be read until the request is answered. */
export class LargeUpload {
  constructor(
    readonly name: string,
    readonly size: number,
    readonly read: () => Readable,
  ) {}

  static of(name: string, bytes: Buffer): LargeUpload {
    return new LargeUpload(name, bytes.length, () => Readable.from([bytes]));
  }
}

type Spool = (
  request: FastifyRequest,
  part: MultipartFile,
  limit: { fileBytes: number; tooLarge: string },
) => Promise<LargeUpload | undefined>;

/** Gives the routes of `scope` a way to keep a form's file on the disk under `folder` meanwhile. */
export function spoolUploads(scope: App, folder: string): Spool {
  const opened = new WeakMap<FastifyRequest, FileHandle[]>();
  scope.addHook('onSend', async (request) => {
    await Promise.all((opened.get(request) ?? []).map((handle) => handle.close()));
  });

  return async (request, { file, fieldname, filename }, { fileBytes, tooLarge }) => {
    // The file loses its name as soon as it is open, so that not even a crash leaves it behind.
    const path = join(folder, `${randomUUID()}.upload`);
    const handle = await open(path, 'wx+', 0o600);
    opened.set(request, [...(opened.get(request) ?? []), handle]);
    await rm(path);

    let size = 0;
    for await (const chunk of file as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > fileBytes) throw Refusal.ofField(fieldname, tooLarge, 413);
      await handle.appendFile(chunk);
    }
    // A picker that was left empty is sent as a file with no name and no content.
    if (!filename && size === 0) return undefined;
    return new LargeUpload(filename ?? '', size, () => handle.createReadStream({ start: 0 }));
  };
}
