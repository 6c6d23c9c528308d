import { z } from 'zod';

/** A file that came with a form. Its name is the sender's claim, and says nothing of its content. */
export class Upload {
  constructor(
    readonly field: string,
    readonly name: string,
    readonly bytes: Buffer,
  ) {}
}

/** A body schema's field that must hold one file. */
export const uploadedFile = (required: string): z.ZodType<Upload> =>
  z.instanceof(Upload, { error: required }).meta({ type: 'string', format: 'binary' });
