import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import sharp from 'sharp';

const WIDTH = 1200;
const GAP = 32;

/** The page once its data, pictures and fonts are in. */
export async function capture(page: Page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ animations: 'disabled' });
}

export function sideBySide(screens: Buffer[]) {
  return sharp(screens, { join: { across: screens.length, shim: GAP, background: '#d9d6d2' } })
    .png()
    .toBuffer();
}

export async function save(name: string, picture: Buffer) {
  await sharp(picture)
    .resize({ width: WIDTH, withoutEnlargement: true })
    .webp({ quality: 75 })
    .toFile(fileURLToPath(new URL(`../../docs/images/${name}.webp`, import.meta.url)));
}
