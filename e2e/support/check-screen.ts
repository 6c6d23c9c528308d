import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { PSEUDO_LANGUAGE } from './languages';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

// Axe is slow, so its two passes share out both languages, both schemes and both widths.
const VIEWS = {
  ltr: [
    { colorScheme: 'light', width: 1440, withAxe: !PSEUDO_LANGUAGE },
    { colorScheme: 'dark', width: 360, withAxe: false },
  ],
  rtl: [{ colorScheme: 'dark', width: 360, withAxe: true }],
} as const;

/** Passes over the whole page, so that what loads on coming into view has loaded. */
async function settle(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await page.evaluate(async () => {
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
      scrollTo({ top, behavior: 'instant' });
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    scrollTo({ top: 0, behavior: 'instant' });
  });
  await expect(
    page.getByRole('status').filter({ hasText: /^\W?(Loading|جارٍ (ال)?تحميل)/ }),
  ).toHaveCount(0);
}

async function findViolations(page: Page) {
  await page.evaluate(`if (!window.axe) { ${AXE}\n}`);
  return page.evaluate(async () => {
    // Half-way from one scheme to the other, colours have any contrast.
    const fading = () => document.getAnimations().filter((one) => one instanceof CSSTransition);
    while (fading().length > 0) for (const transition of fading()) transition.finish();

    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  });
}

/**
 * Checks what the page shows with axe, and that it does not scroll sideways, in the views of its
 * direction. With SCREENSHOTS set to a folder, it also leaves a picture of each there.
 */
export async function checkScreen(page: Page, name: string) {
  await settle(page);
  const direction = await page.evaluate(() => (document.dir === 'rtl' ? 'rtl' : 'ltr'));
  for (const { colorScheme, width, withAxe } of VIEWS[direction]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const view = `${name}, ${direction}, ${width} px`;
    if (withAxe) expect.soft(await findViolations(page), view).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
      .toBeLessThanOrEqual(width);

    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({
        path: `${SCREENSHOTS}/${view.replace(/\W+/g, '-')}.png`,
        fullPage: true,
      });
  }
}
