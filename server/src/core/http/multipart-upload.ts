import { Readable } from 'node:stream';
import { z } from 'zod';
import type { Words } from '../languages/words';

/** A file that was sent. Its name is the sender's claim, and says nothing of its content. */
export class Upload {
  constructor(
    readonly field: string,
    readonly name: string,
    readonly size: number,
    /** Works only until the request is answered. */
    readonly read: () => Readable,
    /** The account whose turns it uses. Empty for the site's own files. */
    readonly sender = '',
  ) {}

  static of(field: string, name: string, bytes: Buffer): Upload {
    return new Upload(field, name, bytes.length, () => Readable.from([bytes]));
  }

  /** Reads it into memory, which is work for `inTurn`. */
  async load(): Promise<Buffer> {
    const bytes = Buffer.alloc(this.size);
    let filled = 0;
    for await (const chunk of this.read() as AsyncIterable<Buffer>) {
      filled += chunk.copy(bytes, filled);
    }
    return bytes;
  }
}

/** A body schema's field that must hold one file. */
export const uploadedFile = (required: Words): z.ZodType<Upload> =>
  z.instanceof(Upload, { error: required }).meta({ type: 'string', format: 'binary' });
