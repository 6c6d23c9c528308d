import multipart, { type MultipartFile, type MultipartValue } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { reason, refuse } from '../refusals/catalog';
import type { Reason } from '../refusals/wording';
import type { App } from './app-type';
import { Upload } from './multipart-upload';
import { Refusal } from '../refusal';
import { spoolUploads } from './spool-upload';

const MOST_FIELDS = 50;
export const MEGABYTE = 2 ** 20;

export const FORM_OR_JSON = ['multipart/form-data', 'application/json'];

interface FileLimit {
  fileBytes: number;
  /** What to say of a file past `fileBytes`. */
  tooLarge: Reason;
}

export interface FormLimits extends FileLimit {
  files: number;
  /** What to say of more than `files` files, if not their number. */
  tooMany?: Reason;
  /** The size of all text fields together. 1 unless given. */
  textMegabytes?: number;
  /** The fields whose files have a lower limit. */
  lowerLimits?: Map<string, FileLimit>;
}

type ReadFile = (request: FastifyRequest, part: MultipartFile) => Promise<Upload | undefined>;

/** Reads one form's text fields. They stay in memory, so their sum is what counts. */
function textReader({ textMegabytes = 1 }: FormLimits): (part: MultipartValue) => unknown {
  let bytes = 0;
  return ({ fieldname, value, valueTruncated }) => {
    const isText = typeof value === 'string';
    // A part that says it is JSON arrives parsed, and its length is lost.
    bytes += isText ? Buffer.byteLength(value) : (textMegabytes * MEGABYTE) / 4;
    if (valueTruncated || bytes > textMegabytes * MEGABYTE) {
      throw refuse('form_text_too_large', { megabytes: textMegabytes }).at(fieldname);
    }
    // Browsers send a form's line breaks as CRLF, which would count double against a length limit.
    return isText ? value.replaceAll('\r\n', '\n') : value;
  };
}

function fileReader(scope: App, folder: string, limits: FormLimits): ReadFile {
  const spool = spoolUploads(scope, folder);
  return async (request, { file, fieldname, filename = '' }) => {
    const { fileBytes, tooLarge } = limits.lowerLimits?.get(fieldname) ?? limits;
    const refusal = (): Refusal => new Refusal(tooLarge).at(fieldname);
    const { size, read } = await spool(request, file, { bytes: fileBytes, refusal });
    // A picker that was left empty is sent as a file with no name and no content.
    if (!filename && size === 0) return undefined;
    return new Upload(fieldname, filename, size, read, request.actor?.id);
  };
}

async function readForm(
  request: FastifyRequest,
  limits: FormLimits,
  readFile: ReadFile,
): Promise<object> {
  const largestBody = limits.files * limits.fileBytes + MEGABYTE;
  if (Number(request.headers['content-length']) > largestBody) {
    throw new Refusal(limits.tooLarge);
  }

  const readText = textReader(limits);
  const fields = new Map<string, unknown>();
  for await (const part of request.parts()) {
    const value = part.type === 'field' ? readText(part) : await readFile(request, part);
    if (value === undefined) continue;
    const earlier = fields.get(part.fieldname);
    fields.set(part.fieldname, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(fields);
}

function toRefusal(error: unknown, { files, tooMany }: FormLimits): unknown {
  // A failed system call, such as a write to a full disk, is no fault of the sender's.
  if (error instanceof Refusal || (error instanceof Object && 'syscall' in error)) return error;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'FST_FILES_LIMIT') {
    return new Refusal(tooMany ?? reason('form_too_many_files', { most: files }));
  }
  if (code === 'FST_FIELDS_LIMIT') return refuse('form_too_many_fields', { most: MOST_FIELDS });
  return refuse('form_broken');
}

/**
 * Lets every route of `scope` take a multipart form as its body. Files arrive as `Upload`s, kept
 * on the disk under `folder`, and a repeated field as an array.
 */
export async function acceptForms(scope: App, folder: string, limits: FormLimits): Promise<void> {
  const readFile = fileReader(scope, folder, limits);
  await scope.register(multipart, {
    limits: {
      files: limits.files,
      // One byte past the limit gets through, to be refused in the form's own words.
      fileSize: limits.fileBytes + 1,
      fields: MOST_FIELDS,
      fieldSize: (limits.textMegabytes ?? 1) * MEGABYTE,
    },
  });

  scope.addHook('preValidation', async (request) => {
    if (!request.isMultipart() || request.headers['content-length'] === '0') return;
    request.body = await readForm(request, limits, readFile).catch((error: unknown) => {
      throw toRefusal(error, limits);
    });
  });
}
