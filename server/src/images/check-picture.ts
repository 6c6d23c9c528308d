import { IMAGE_MESSAGES, LIMITS } from '@foyer-club/shared/rules';
import { fileTypeFromBuffer } from 'file-type/core';
import sharp from 'sharp';
import type { Upload } from '../http/multipart-upload';
import { Refusal } from '../http/refusal';
import { mayBeAnimated, type Album, type PictureFormat } from './album';

const MEGAPIXEL = 1_000_000;

/** For `acceptForms`, which stops reading a file at this size. */
export const PICTURE_LIMIT = {
  fileBytes: LIMITS.imageBytes,
  tooLarge: IMAGE_MESSAGES.tooLarge,
};

export const damagedPicture = ({ field }: Upload): Refusal =>
  Refusal.ofField(field, 'The image is damaged or incomplete. Save it again and retry.');

async function realTypeOf(bytes: Buffer): Promise<string | undefined> {
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext;
  if (type === 'apng') return 'png';
  // SVG is text, so it has no signature to be known by.
  const mayBeSvg = type === undefined || type === 'xml';
  return mayBeSvg && bytes.subarray(0, 1024).includes('<svg') ? 'svg' : type;
}

async function checkFormat({ field, bytes }: Upload, { formats }: Album): Promise<PictureFormat> {
  if (bytes.length === 0) throw Refusal.ofField(field, 'The file is empty.');
  const type = await realTypeOf(bytes);
  const format = formats.find((allowed) => allowed === type);
  if (format) return format;

  const found = type ? `This file is in ${type.toUpperCase()} format` : 'This file is not an image';
  const wanted = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    formats.map((allowed) => allowed.toUpperCase()),
  );
  throw Refusal.ofField(field, `${found}. Upload a ${wanted} image.`, 415);
}

/** Judges an upload by its content, from its header alone, and gives its real format. */
export async function checkPicture(upload: Upload, album: Album): Promise<PictureFormat> {
  const format = await checkFormat(upload, album);
  const header = await sharp(upload.bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => Promise.reject(damagedPicture(upload)));

  const pixels = header.width * header.height * (mayBeAnimated(format) ? (header.pages ?? 1) : 1);
  if (pixels <= LIMITS.imagePixels) return format;
  const message = `The image has ${Math.ceil(pixels / MEGAPIXEL)} megapixels. The limit is ${LIMITS.imagePixels / MEGAPIXEL} megapixels.`;
  throw Refusal.ofField(upload.field, message, 413);
}
