import type { Metadata } from 'sharp';
import type { PictureFormat } from './album';

// libvips shrinks a PNG as its rows stream by, and holds about this many, or a short one 2.5 times.
const ROWS_HELD = 2000;

/**
 * About how many bytes decoding a picture takes. Most stream through in a few megabytes. The kinds
 * that a decoder must hold whole can take a gigabyte, from a file of a few kilobytes.
 */
export function decodingMemory(bytes: Buffer, format: PictureFormat, header: Metadata): number {
  const { width, height, channels, depth, isProgressive, chromaSubsampling } = header;
  switch (format) {
    case 'jpg': {
      const samples = chromaSubsampling?.startsWith('4:2:0') ? channels - 1.5 : channels;
      return isProgressive ? width * height * samples * 2 : 0;
    }
    case 'png': {
      const rows = Math.min(ROWS_HELD, height * 2.5) + (isProgressive ? height : 0);
      return width * rows * channels * (depth === 'ushort' ? 2 : 1);
    }
    case 'gif':
      return width * height * 8;
    case 'webp':
      return width * height * (header.hasAlpha || bytes.includes('VP8L') ? 5 : 1);
  }
}
