import type { Page } from '@playwright/test';
import { installFakeCamera, SHOWN_MARK } from '../../e2e/support/fake-camera';

interface Verdict {
  text: string;
  /** From the first camera frame that held the code to the painted text. */
  milliseconds: number;
}

declare const nextVerdict: Promise<Verdict>;

/** Runs in the page. Both pages show their verdict as a new heading in an alert. */
function watchForVerdict(shownMark: string): void {
  const verdict = new Promise<Verdict>((resolve, reject) => {
    setTimeout(() => reject(new Error('No verdict was painted.')), 10_000);
    const changes = new MutationObserver(() => {
      const heading = document.querySelector('[role=alert] h2:not([elementtiming], :empty)');
      if (!heading) return;
      heading.setAttribute('elementtiming', 'verdict');
      changes.disconnect();
      const text = heading.parentElement!.textContent;

      new PerformanceObserver((list, paints) => {
        const [{ renderTime }] = list.getEntries() as unknown as { renderTime: number }[];
        const { startTime } = performance.getEntriesByName(shownMark).at(-1)!;
        paints.disconnect();
        resolve({ text, milliseconds: renderTime - startTime });
      }).observe({ type: 'element' });
    });
    changes.observe(document.body, { childList: true, subtree: true });
  });
  Object.assign(window, { nextVerdict: verdict });
}

/** Holds a picture up after at least `pause` ms, and takes it away once its verdict is painted. */
export type TimeScan = (qrImage: Buffer, pause: number) => Promise<Verdict>;

/** Gives a page a 720p camera. Call it before opening the page. */
export async function installTimedCamera(page: Page): Promise<TimeScan> {
  const camera = await installFakeCamera(page, { width: 1280, height: 720 });
  return async (qrImage, pause) => {
    // At random, so that a code comes at any point of the page's loops and the screen's refresh.
    await page.waitForTimeout(pause + Math.random() * 100);
    await page.evaluate(watchForVerdict, SHOWN_MARK);
    await camera.show(qrImage);
    const verdict = await page.evaluate(() => nextVerdict);
    await camera.clear();
    return verdict;
  };
}
