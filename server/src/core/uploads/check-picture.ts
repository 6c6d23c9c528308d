import { IMAGE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import sharp from 'sharp';
import { Refusal } from '../refusal';
import { mayBeAnimated, type Album, type PictureFormat } from './album';
import { decodingMemory } from './decoding-memory';

const MEGAPIXEL = 1_000_000;
const MOST_FRAMES = 5000;
const MOST_DECODING_MEGABYTES = 150;

/** For `acceptForms`, which stops reading a file at this size. */
export const PICTURE_LIMIT = {
  fileBytes: LIMITS.imageBytes,
  tooLarge: IMAGE_MESSAGES.tooLarge,
};

export const damagedPicture = (field: string): Refusal =>
  Refusal.ofField(field, 'The image is damaged or incomplete. Save it again and retry.');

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

function findExcess(pixels: number, frames: number, memory: number): string | undefined {
  if (pixels > LIMITS.imagePixels) {
    return `The image has ${Math.ceil(pixels / MEGAPIXEL)} megapixels. The limit is ${LIMITS.imagePixels / MEGAPIXEL} megapixels.`;
  }
  if (frames > MOST_FRAMES) {
    return `The image has more than ${MOST_FRAMES.toLocaleString('en')} frames.`;
  }
  if (memory > MOST_DECODING_MEGABYTES * 2 ** 20) {
    return `The image needs more than ${MOST_DECODING_MEGABYTES} MB of memory to open. Make it smaller, or save it as a JPEG that is not progressive.`;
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
  if (excess) throw Refusal.ofField(field, excess, 413);
  return { format, pixels };
}
