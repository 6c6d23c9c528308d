import sharp from 'sharp';

let drawn: Promise<Buffer> | undefined;

/** A PNG to upload. */
export function samplePicture() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360">
    <rect width="640" height="360" fill="#22304a"/><circle cx="460" cy="150" r="130" fill="#ff8a4c"/>
  </svg>`;
  return (drawn ??= sharp(Buffer.from(svg)).png().toBuffer());
}
