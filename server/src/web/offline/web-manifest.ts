import { buffer } from 'node:stream/consumers';
import { currentLanguage, languageDirection } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import sharp from 'sharp';
import { themeOf } from '../../core/club/theme';
import { drawFavicon } from '../pages/favicon';
import type { Site } from '../../core/site';

export const ICON_SIZES = [192, 512];

const PAPER = '#faf8f4';

export function writeWebManifest(club: Club): object {
  const { code } = currentLanguage();
  return {
    id: '/',
    lang: code,
    dir: languageDirection(code),
    name: club.name,
    short_name: club.name,
    start_url: '/',
    display: 'standalone',
    background_color: PAPER,
    theme_color: club.accent,
    icons: ICON_SIZES.map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}

/** The home-screen icon: the club's logo, or else its keycap. */
export async function drawIcon(site: Site, club: Club, size: number): Promise<Buffer> {
  const logo = club.logo && (await site.files.get(club.logo.slice(1)));
  const source = logo ? await buffer(logo.body) : Buffer.from(drawFavicon(themeOf(club)));
  const background = logo ? PAPER : club.accent;
  return sharp(source)
    .resize(size, size, { fit: 'contain', background })
    .flatten({ background })
    .png()
    .toBuffer();
}
