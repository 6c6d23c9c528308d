import { setTimeout as sleep } from 'node:timers/promises';
import { seedDemo } from '@foyer-club/server/testing';
import { test, type Page } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { loadSlowly, onNewPhone, throttle } from '../landing/load-landing';
import { withData } from '../support/open-data';
import { figure, report, times } from '../support/report';
import { interleave, median } from '../support/statistics';

const ROUNDS = 5;
const READING_MS = 3000;
/** How long the finger stays on the glass. */
const TAP_MS = 80;

interface Times {
  touched: number;
  lifted: number;
  painted: Promise<number>;
}
declare const marks: Times;

/** Runs in the page. Notes the finger's times, and when the event's own page shows its title. */
function watch(title: string): void {
  const painted = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`${location.href} never painted the event.`)), 20_000);
    new PerformanceObserver((list) => {
      const entry = list.getEntries().find((one) => Reflect.get(one, 'identifier') === 'event');
      if (entry) resolve(entry.startTime);
    }).observe({ type: 'element' });
  });
  const state: Times = { touched: 0, lifted: 0, painted };
  Object.assign(window, { marks: state });
  addEventListener('pointerdown', ({ timeStamp }) => (state.touched = timeStamp));
  addEventListener('pointerup', ({ timeStamp }) => (state.lifted = timeStamp));
  new MutationObserver(() => {
    const heading = document.querySelector('article h1');
    if (heading?.textContent === title) heading.setAttribute('elementtiming', 'event');
  }).observe(document, { childList: true, subtree: true });
}

test.use({ serviceWorkers: 'allow', screenshot: 'off' });

test('following a link', async ({ browser }) => {
  const site = await startSite();
  try {
    await withData(site, (data) => seedDemo(data, 'sample password'));
    const { id, title } = await (await fetch(`${site.url}/api/events/closestEvent`)).json();

    async function openCold(page: Page): Promise<number> {
      await page.addInitScript(watch, title);
      await throttle(page);
      await page.goto(`${site.url}/events/${id}`, { waitUntil: 'commit' });
      return page.evaluate(() => marks.painted);
    }

    async function follow(page: Page): Promise<{ fromTouch: number; fromLift: number }> {
      await page.addInitScript(watch, title);
      await loadSlowly(page, site.url);
      const link = page.locator(`a[href="/events/${id}"]`).first();
      await link.scrollIntoViewIfNeeded({ timeout: 20_000 });
      await sleep(READING_MS);
      const { x, y, width, height } = (await link.boundingBox())!;
      const finger = await page.context().newCDPSession(page);
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      // A finger does not wait for the page to have taken its touch.
      await Promise.all([
        finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
        sleep(TAP_MS).then(() =>
          finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
        ),
      ]);
      return page.evaluate(async () => {
        const painted = await marks.painted;
        return { fromTouch: painted - marks.touched, fromLift: painted - marks.lifted };
      });
    }

    const rounds = await interleave(ROUNDS, {
      cold: () => onNewPhone(browser, openCold),
      followed: () => onNewPhone(browser, follow),
    });
    const cold = median(rounds.cold);
    const fromLift = median(rounds.followed.map((round) => round.fromLift));
    const fromTouch = median(rounds.followed.map((round) => round.fromTouch));
    report('followedLink', {
      measured: times(fromLift / cold),
      figures: `${figure(fromLift)} against ${figure(cold)} ms; ${figure(fromTouch)} from the first touch`,
      met: fromLift / cold <= 0.25,
    });
  } finally {
    await site.close();
  }
});
