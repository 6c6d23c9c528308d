import { buffer } from 'node:stream/consumers';
import multipart, { type Multipart, type MultipartFile } from '@fastify/multipart';
import { LIMITS } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import type { App } from './app-type';
import { Upload } from './multipart-upload';
import { Refusal } from './refusal';

const MOST_FIELDS = 50;

export const FORM_OR_JSON = ['multipart/form-data', 'application/json'];

export interface FormLimits {
  files: number;
  fileBytes: number;
  /** What to say of a file past `fileBytes`. */
  tooLarge: string;
  /** What to say of more than `files` files, if not their number. */
  tooMany?: string;
  /** The size of the longest text field. 1 unless given. */
  fieldMegabytes?: number;
  /** Reads a file some other way than into memory, and gives the body's value for it. */
  receiveFile?: (request: FastifyRequest, part: MultipartFile) => Promise<unknown>;
}

async function readPart(
  request: FastifyRequest,
  part: Multipart,
  limits: FormLimits,
): Promise<unknown> {
  const { tooLarge, fieldMegabytes = 1, receiveFile } = limits;
  if (part.type === 'field') {
    if (part.valueTruncated) {
      throw Refusal.ofField(
        part.fieldname,
        `The field ${part.fieldname} is larger than ${fieldMegabytes} MB.`,
        413,
      );
    }
    // Browsers send a form's line breaks as CRLF, which would count double against a length limit.
    return typeof part.value === 'string' ? part.value.replaceAll('\r\n', '\n') : part.value;
  }

  if (receiveFile) return receiveFile(request, part);

  const { file, fieldname, filename } = part;
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    const refuse = (): void => reject(Refusal.ofField(fieldname, tooLarge, 413));
    if (file.truncated) refuse();
    buffer(file.once('limit', refuse)).then(resolve, reject);
  });
  // A picker that was left empty is sent as a file with no name and no content.
  return filename || bytes.length > 0 ? new Upload(fieldname, filename, bytes) : undefined;
}

async function readForm(request: FastifyRequest, limits: FormLimits): Promise<object> {
  const largestBody = limits.files * limits.fileBytes + LIMITS.jsonBodyBytes;
  if (Number(request.headers['content-length']) > largestBody) {
    throw new Refusal(413, limits.tooLarge);
  }

  const fields = new Map<string, unknown>();
  for await (const part of request.parts()) {
    const value = await readPart(request, part, limits);
    if (value === undefined) continue;
    const earlier = fields.get(part.fieldname);
    fields.set(part.fieldname, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(fields);
}

function toRefusal(error: unknown, { files, tooMany }: FormLimits): unknown {
  // A failed system call, such as a write to a full disk, is no fault of the sender's.
  if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) return error;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'FST_FILES_LIMIT') {
    return new Refusal(413, tooMany ?? `Send at most ${files} ${files === 1 ? 'file' : 'files'}.`);
  }
  if (code === 'FST_FIELDS_LIMIT') return new Refusal(413, `Send at most ${MOST_FIELDS} fields.`);
  return new Refusal(400, 'The form was cut short or is not valid multipart data.');
}

/**
 * Lets every route of `scope` take a multipart form as its body. Files arrive as `Upload`s, held in
 * memory, and a repeated field as an array.
 */
export async function acceptForms(scope: App, limits: FormLimits): Promise<void> {
  await scope.register(multipart, {
    limits: {
      files: limits.files,
      fileSize: limits.fileBytes,
      fields: MOST_FIELDS,
      fieldSize: (limits.fieldMegabytes ?? 1) * 2 ** 20,
    },
  });

  scope.addHook('preValidation', async (request) => {
    if (!request.isMultipart() || request.headers['content-length'] === '0') return;
    try {
      request.body = await readForm(request, limits);
    } catch (error) {
      // A browser reads the answer only once it has sent everything, so the rest is thrown away.
      request.raw.unpipe().resume();
      throw toRefusal(error, limits);
    }
  });
}
