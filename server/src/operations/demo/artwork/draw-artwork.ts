import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { fill, PALETTES } from './canvas';
import * as patterns from './patterns';
import * as scenes from './scenes';

const MOTIFS = { ...patterns, ...scenes };

export type Artwork = [motif: keyof typeof MOTIFS, palette: keyof typeof PALETTES];

/** An abstract picture as a JPEG, the same each time. It has no text, since a server may have no fonts. */
export function drawArtwork(
  [motif, colours]: Artwork,
  { width, height }: { width: number; height: number },
): Promise<Buffer> {
  let draws = 0;
  const random = (): number =>
    createHash('sha256').update(`${motif} ${colours} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const palette = PALETTES[colours];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" ${fill(palette[0])}/>
    ${MOTIFS[motif]({ width, height, palette, random }).join('')}
  </svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 95, chromaSubsampling: '4:4:4' }).toBuffer();
}
