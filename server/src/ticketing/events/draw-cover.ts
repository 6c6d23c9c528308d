import { hash } from 'node:crypto';
import { join } from 'node:path';
import { directionOf, textColourOn } from '@foyer-club/shared/internal/rules';
import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { html } from '../../core/html';

const [WIDTH, HEIGHT, MARGIN] = [1600, 900, 130];
const TEXT = { width: 1150, height: 520, largest: 150, smallest: 40 };

// A server may have no fonts of its own. This one has both Latin and Arabic letters.
const FONT_FILE = join(INSTALL_DIR, 'server/fonts/IBMPlexSansArabic-Bold.ttf');
const NOT_IN_FONT =
  /[^\p{sc=Latin}\p{scx=Arabic}\p{Mn}\p{P}\x20-\x7e\u200c]|\p{Variation_Selector}/gu;

function isRightToLeft(title: string): boolean {
  const direction = directionOf(title);
  return direction === 'auto' ? /^\P{L}*\p{sc=Arabic}/u.test(title) : direction === 'rtl';
}

/** Rings around the far corner, placed by the title so that neighbouring cards differ. */
function drawGround(title: string, accent: string, isMirrored: boolean): Buffer {
  const [across = 0, down = 0, spread = 0] = hash('sha256', title, 'buffer');
  const x = WIDTH - across * 1.3;
  const y = down % 2 === 0 ? down : HEIGHT - down;
  // The rings move away from the text's colour, so its contrast only grows.
  const tint = textColourOn(accent) === '#ffffff' ? '#000000' : '#ffffff';
  const rings = [1, 2, 3, 4, 5].map(
    (ring) =>
      `<circle cx="${isMirrored ? WIDTH - x : x}" cy="${y}" r="${ring * (140 + spread / 4)}" fill="${tint}" fill-opacity="0.09"/>`,
  );
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="${accent}"/>${rings.join('')}</svg>`,
  );
}

/** As large as fits. */
async function setTitle(
  markup: string,
  size = TEXT.largest,
): Promise<{ data: Buffer; info: OutputInfo }> {
  const font = `IBM Plex Sans Arabic Bold ${size}`;
  const set = await sharp({
    text: {
      text: markup,
      font,
      fontfile: FONT_FILE,
      width: TEXT.width,
      dpi: 72,
      rgba: true,
      wrap: 'word-char',
    },
  })
    .resize({ width: TEXT.width + MARGIN, height: HEIGHT, fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true });
  const fits = set.info.height <= TEXT.height || size <= TEXT.smallest;
  return fits ? set : setTitle(markup, Math.round(size * 0.82));
}

/** A 16:9 cover: the title on the club's colour. Letters that the font lacks are left out. */
export async function drawCover(title: string, accent: string): Promise<Sharp> {
  const words = title.replace(NOT_IN_FONT, ' ').replace(/ +/g, ' ').trim();
  const isMirrored = isRightToLeft(words);
  const ground = sharp(drawGround(title, accent, isMirrored));
  if (!/[\p{L}\p{N}]/u.test(words)) return ground;

  const mark = isMirrored ? '\u200f' : '\u200e';
  const look = `foreground="${textColourOn(accent)}" line_height="${isMirrored ? 0.95 : 0.78}"`;
  const { data, info } = await setTitle(`<span ${look}>${mark}${html`${words}`.markup}</span>`);
  const left = isMirrored ? WIDTH - MARGIN - info.width : MARGIN;
  const top = Math.floor((HEIGHT - info.height) / 2);
  // sharp resizes before it composes, so the picture is finished first.
  return sharp(
    await ground
      .composite([{ input: data, left, top }])
      .png({ compressionLevel: 1 })
      .toBuffer(),
  );
}
