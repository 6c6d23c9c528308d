import { LIMITS } from '@foyer-club/shared/rules';
import sharp from 'sharp';
import type { Refusal } from '../refusal';
import { reason, refuse } from '../refusals/catalog';
import { mayBeAnimated, type Album, type PictureFormat } from './album';
import { decodingMemory } from './decoding-memory';

const MEGAPIXEL = 1_000_000;
const MOST_FRAMES = 5000;
const MOST_DECODING_MEGABYTES = 150;

/** For `acceptForms`, which stops reading a file at this size. */
export const PICTURE_LIMIT = {
  fileBytes: LIMITS.imageBytes,
  tooLarge: reason('image_too_large'),
};

export const damagedPicture = (field: string): Refusal => refuse('image_damaged').at(field);

async function realTypeOf(bytes: Buffer): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type/core');
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext;
  if (type === 'apng') return 'png';
  // SVG is text, so it has no signature to be known by.
  const mayBeSvg = type === undefined || type === 'xml';
  return mayBeSvg && bytes.subarray(0, 1024).includes('<svg') ? 'svg' : type;
}

async function checkFormat(
  field: string,
  bytes: Buffer,
  { formats }: Album,
): Promise<PictureFormat> {
  if (bytes.length === 0) throw refuse('file_empty').at(field);
  const type = await realTypeOf(bytes);
  const format = formats.find((allowed) => allowed === type);
  if (format) return format;

  if (!type) throw refuse('image_not_an_image', { allowed: formats }).at(field);
  throw refuse('image_wrong_format', { found: type, allowed: formats }).at(field);
}

function findExcess(pixels: number, frames: number, memory: number): Refusal | undefined {
  if (pixels > LIMITS.imagePixels) {
    const megapixels = Math.ceil(pixels / MEGAPIXEL);
    return refuse('image_too_many_pixels', { megapixels, most: LIMITS.imagePixels / MEGAPIXEL });
  }
  if (frames > MOST_FRAMES) {
    return refuse('image_too_many_frames', { most: MOST_FRAMES });
  }
  if (memory > MOST_DECODING_MEGABYTES * 2 ** 20) {
    return refuse('image_too_much_memory', { megabytes: MOST_DECODING_MEGABYTES });
  }
  return undefined;
}

/** Judges an upload by its content, from its header alone, and gives its real format and size. */
export async function checkPicture(
  field: string,
  bytes: Buffer,
  album: Album,
): Promise<{ format: PictureFormat; pixels: number }> {
  const format = await checkFormat(field, bytes, album);
  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => Promise.reject(damagedPicture(field)));

  const frames = mayBeAnimated(format) ? (header.pages ?? 1) : 1;
  const pixels = header.width * header.height * frames;
  const excess = findExcess(pixels, frames, decodingMemory(bytes, format, header));
  if (excess) throw excess.at(field);
  return { format, pixels };
}
