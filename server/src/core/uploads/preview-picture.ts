import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { inTurn } from '../heavy-work/in-turn';
import type { Site } from '../site';
import { fileNotFound } from '../storage/send-stored-file';
import { pictureKey, type Album } from './album';

// WhatsApp shows no picture of 600 KB or more.
const MOST_BYTES = 500_000;
const QUALITIES = [80, 50];
const LOWEST_QUALITY = 20;
const MOST_KEPT = 12;

/** The path of a picture's small JPEG, for link previews. */
export const previewPath = (picturePath: string): string => `${picturePath}/preview.jpg`;

async function drawPreview(picture: Buffer): Promise<Buffer> {
  const image = sharp(picture)
    .resize({ height: 1200, withoutEnlargement: true })
    .flatten({ background: '#ffffff' });
  for (const quality of QUALITIES) {
    const preview = await image.jpeg({ quality }).toBuffer();
    if (preview.length <= MOST_BYTES) return preview;
  }
  return image.jpeg({ quality: LOWEST_QUALITY }).toBuffer();
}

/** Draws an album's previews when they are asked for. Few pictures are being shared at any time. */
export function previewsOf(site: Site, album: Album): (name: string) => Promise<Buffer> {
  const kept = new Map<string, Buffer>();
  return async (name) => {
    const file = await site.files.get(pictureKey(album, name, 960));
    if (!file) throw fileNotFound();
    const picture = await buffer(file.body);
    const draw = async (): Promise<Buffer> => {
      const preview = kept.get(name) ?? (await drawPreview(picture));
      kept.set(name, preview);
      for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
      return preview;
    };
    return kept.get(name) ?? inTurn('link previews', draw);
  };
}
