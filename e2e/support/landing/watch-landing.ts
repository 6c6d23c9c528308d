import type { BrowserContextOptions, Page } from '@playwright/test';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Times are milliseconds since the navigation began. */
interface Landing {
  /** When React put the next event's title into the document. */
  drawnAt?: number;
  /** When that title reached the screen: live content. */
  painted: Promise<number>;
  /** The sum of all shifts, which is never less than the worst burst of them. */
  layoutShift: number;
}

declare global {
  const landing: Landing;
}

/** Runs in the page. */
function watch(title: string): void {
  const observe = <Entry>(type: string, see: (entry: Entry) => void): void =>
    new PerformanceObserver((list) => (list.getEntries() as Entry[]).forEach(see)).observe({
      type,
    });

  const state: Landing = {
    layoutShift: 0,
    painted: new Promise((resolve) =>
      observe<{ renderTime: number; intersectionRect: DOMRect }>('element', (entry) => {
        if (entry.intersectionRect.height > 0) resolve(entry.renderTime);
      }),
    ),
  };
  Object.assign(window, { landing: state });
  observe<{ value: number }>('layout-shift', ({ value }) => (state.layoutShift += value));

  const changes = new MutationObserver(() => {
    const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (texts.currentNode.nodeValue !== title) continue;
      let holder = texts.currentNode.parentElement!;
      // React marks its own elements, which tells them from any that the server wrote.
      const isReacts = Object.keys(holder).some((key) => key.startsWith('__reactFiber'));
      if (!isReacts || !holder.closest('#home')) continue;
      // Element Timing reports text under the block that holds it.
      while (getComputedStyle(holder).display === 'inline') holder = holder.parentElement!;
      holder.setAttribute('elementtiming', 'live-content');
      state.drawnAt = performance.now();
      return changes.disconnect();
    }
  });
  changes.observe(document, { childList: true, characterData: true, subtree: true });
}

/** Gives the pages to come a global `landing`, which watches for the title of the site's next event. */
export async function watchLanding(page: Page, siteUrl: string): Promise<void> {
  const { title } = await (await fetch(`${siteUrl}/api/events/closestEvent`)).json();
  if (!title) throw new Error('The site has no next event.');
  await page.addInitScript(watch, title);
}

/** When live content was painted. */
export async function waitForLiveContent(page: Page): Promise<number> {
  // One call that waits, since polling would take the page's processor time.
  const time = await page.evaluate(() =>
    Promise.race([landing.painted, new Promise<void>((giveUp) => setTimeout(giveUp, 20_000))]),
  );
  if (!time) throw new Error(`${page.url()} never painted the next event's title.`);
  return time;
}
