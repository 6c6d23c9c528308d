import type { Page } from '@playwright/test';

/** Runs in the page. */
function chooseAndTime(eventId: string): Promise<number> {
  const status = document.querySelector('[aria-label="Door status"]')!;
  const picker = document.querySelector('select')!;
  const start = performance.now();
  return new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (!status.textContent.includes('arrived')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(status, { childList: true, subtree: true });
    picker.value = eventId;
    picker.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

/** Milliseconds from choosing an event to its count of arrivals. */
export async function timeList(door: Page, eventId: string): Promise<number> {
  const picker = door.getByLabel('Event');
  await picker.selectOption('');
  await picker.locator(`option[value="${eventId}"]`).waitFor({ state: 'attached' });
  return door.evaluate(chooseAndTime, eventId);
}

/** Runs in the page. The compressed size of the first door list that it fetched. */
export function listBytes(): number {
  const fetched = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return fetched.find(({ name }) => name.includes('/api/door/'))!.encodedBodySize;
}
