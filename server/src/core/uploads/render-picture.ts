import sharp, { type Sharp } from 'sharp';
import { mayBeAnimated, PICTURE_WIDTHS, type PictureFormat, type PictureWidth } from './album';

const LARGEST = { width: Math.max(...PICTURE_WIDTHS), height: 2400 };

// No picture is decoded twice, so sharp's cache would only hold memory.
sharp.cache(false);

const ENCODERS: Record<PictureFormat, (image: Sharp) => Sharp> = {
  jpg: (image) => image.jpeg({ quality: 88, progressive: true }),
  png: (image) => image.png(),
  gif: (image) => image.gif(),
  webp: (image) => image.webp({ quality: 88 }),
};

export interface Rendition {
  /** Absent for the main picture, which keeps the upload's format. */
  width?: PictureWidth;
  bytes: Buffer;
}

/** A picture upright, no larger than a page needs and without its metadata, at every width. */
export async function renderPicture(upload: Buffer, format: PictureFormat): Promise<Rendition[]> {
  const animated = mayBeAnimated(format);
  // Cameras write small oddities that every viewer forgives, so a warning is no failure.
  const image = sharp(upload, { animated, autoOrient: true, failOn: 'error' });
  const main = await ENCODERS[format](
    image.resize({ ...LARGEST, fit: 'inside', withoutEnlargement: true }),
  ).toBuffer();

  const renditions: Rendition[] = [{ bytes: main }];
  for (const width of PICTURE_WIDTHS) {
    const copy = sharp(main, { animated }).resize({ width, withoutEnlargement: true });
    renditions.push({ width, bytes: await copy.webp().toBuffer() });
  }
  return renditions;
}
