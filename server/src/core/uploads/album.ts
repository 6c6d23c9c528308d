export const PICTURE_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
} as const;
export type PictureFormat = keyof typeof PICTURE_TYPES;

export const mayBeAnimated = (format: PictureFormat): boolean =>
  format === 'gif' || format === 'webp';

/** The widths at which every picture is also kept as WebP. A smaller one is never enlarged. */
export const PICTURE_WIDTHS = [480, 960, 1600] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

/** A set of pictures with one purpose, such as event covers. */
export interface Album {
  /** Both its place in the file store and its URL's path. */
  folder: string;
  formats: readonly PictureFormat[];
}

/** Where a picture is stored or, given a width, its WebP copy. */
export function pictureKey({ folder }: Album, name: string, width?: PictureWidth): string {
  return width ? `${folder}/${name}.${width}.webp` : `${folder}/${name}`;
}
