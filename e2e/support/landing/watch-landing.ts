import type { BrowserContextOptions, Page } from '@playwright/test';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Times are milliseconds since the navigation began. */
interface Landing {
  /** When the next event's title was on screen, and the page laid out down to its footer. */
  painted: Promise<number>;
  /** When React had taken the page over. */
  takenOverAt?: number;
  /** The end of the frame after that. */
  works: Promise<number>;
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
  const frameEnd = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  const whenFound = (find: () => Element | null | undefined): Promise<Element> =>
    new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        const found = find();
        if (!found) return;
        changes.disconnect();
        resolve(found);
      });
      changes.observe(document, { childList: true, characterData: true, subtree: true });
    });

  const heading = whenFound(() =>
    [...document.querySelectorAll('main h1, #home a')].find((one) => one.textContent === title),
  );
  // Element Timing reports text under the block that holds it, which is one of these.
  void heading.then((found) => {
    for (const holder of [found, found.parentElement!])
      holder.setAttribute('elementtiming', 'title');
  });
  const titleShown = new Promise<number>((resolve) =>
    observe<{ renderTime: number; intersectionRect: DOMRect }>('element', (entry) => {
      if (entry.intersectionRect.height > 0) resolve(entry.renderTime);
    }),
  );
  const footerLaidOut = whenFound(() => document.querySelector('main ~ footer')).then(frameEnd);

  const state: Landing = {
    layoutShift: 0,
    painted: Promise.all([titleShown, footerLaidOut]).then((times) => Math.max(...times)),
    works: new Promise((resolve) =>
      // The shell says this after the effects of its frame, and again after those of the page.
      addEventListener('foyer:taken-over', () => {
        const marks = Object.keys(document.querySelector('main') ?? {});
        if (state.takenOverAt || !marks.some((key) => key.startsWith('__reactFiber'))) return;
        state.takenOverAt = performance.now();
        resolve(frameEnd());
      }),
    ),
  };
  Object.assign(window, { landing: state });
  observe<{ value: number }>('layout-shift', ({ value }) => (state.layoutShift += value));
}

/** Gives the pages to come a global `landing`, which watches for the title of the site's next event. */
export async function watchLanding(page: Page, siteUrl: string): Promise<void> {
  const { title } = await (await fetch(`${siteUrl}/api/events/closestEvent`)).json();
  if (!title) throw new Error('The site has no next event.');
  await page.addInitScript(watch, title);
}

/** When the page reached one of its two moments. */
export async function waitUntil(page: Page, moment: 'painted' | 'works'): Promise<number> {
  // One call that waits, since polling would take the page's processor time.
  const time = await page.evaluate(
    (moment) =>
      Promise.race([landing[moment], new Promise<void>((giveUp) => setTimeout(giveUp, 20_000))]),
    moment,
  );
  if (!time) throw new Error(`${page.url()} never reached "${moment}".`);
  return time;
}
