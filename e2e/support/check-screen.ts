import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const VIEWS = [
  { colorScheme: 'light', width: 1440 },
  { colorScheme: 'dark', width: 360 },
] as const;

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
  await expect(page.getByRole('status').filter({ hasText: /^Loading/ })).toHaveCount(0);
}

/**
 * Checks what the page shows with axe, light on a laptop and dark on a small phone, and that it does
 * not scroll sideways. With SCREENSHOTS set to a folder, it also leaves a picture of each there.
 */
export async function checkScreen(page: Page, name: string) {
  await settle(page);
  for (const { colorScheme, width } of VIEWS) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();

    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name}, ${width} px`)
      .toBeLessThanOrEqual(width);

    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({
        path: `${SCREENSHOTS}/${name.replace(/\W+/g, '-')}-${width}.png`,
        fullPage: true,
      });
  }
}
