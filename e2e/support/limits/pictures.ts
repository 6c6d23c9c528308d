import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#4f35e8' } });

/** Decoders stop at a picture's end, so what follows it changes only the file's size. */
export const paddedTo = (size: number, bytes: Buffer) => Buffer.concat([bytes], size);

function pngChunk(type: string, content: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** An RGB PNG that declares a size, and has one row's worth of content. */
export function pngDeclaring(width: number, height: number, { interlaced = false } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.alloc(width * 3 + 1))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

export async function progressiveJpegDeclaring(width: number, height: number) {
  const bytes = await plain(16, 16).jpeg({ progressive: true }).toBuffer();
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc2]));
  bytes.writeUInt16BE(height, frame + 5);
  bytes.writeUInt16BE(width, frame + 7);
  return bytes;
}

export async function losslessWebpDeclaring(width: number, height: number) {
  const bytes = await plain(16, 16).webp({ lossless: true }).toBuffer();
  bytes.writeUInt32LE((width - 1) | ((height - 1) << 14), bytes.indexOf('VP8L') + 9);
  return bytes;
}

export function gifDeclaring(width: number, height: number, frames = 1) {
  const size = Buffer.from(new Uint16Array([width, height]).buffer).toString('hex');
  const frame = `2c00000000${size}000202440100`;
  return Buffer.from(`474946383961${size}800000000000ffffff${frame.repeat(frames)}3b`, 'hex');
}

export async function tiffDeclaring(side: number) {
  const bytes = await plain(16, 16).tiff().toBuffer();
  const firstTag = bytes.readUInt32LE(4) + 2;
  for (const tag of [firstTag, firstTag + 12]) bytes.writeUInt16LE(side, tag + 8);
  return bytes;
}

export const svgDeclaring = (side: number) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);
