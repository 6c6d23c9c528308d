import {
  countLanding,
  ROUND_TRIP_BUDGET,
  SCRIPT_BUDGET_BYTES,
} from './support/landing/count-landing';
import { PHONE } from './support/landing/watch-landing';
import { expect, sharedTest as test } from './support/test';

/** With one event. Raise it only for a request that a first visit cannot do without. */
const REQUEST_BUDGET = 14;

test.use(PHONE);

test('a first visit to the landing page keeps to its budgets', async ({ page, site }) => {
  await site.addEvent();

  const { scriptBytes, roundTrips, requests } = await countLanding(page, site.url);

  expect.soft(scriptBytes, 'Bytes of JavaScript').toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  expect.soft(roundTrips, 'Round trips in series').toBeLessThanOrEqual(ROUND_TRIP_BUDGET);
  expect
    .soft(requests.length, `Requests:\n${requests.join('\n')}`)
    .toBeLessThanOrEqual(REQUEST_BUDGET);
  const modules = requests.flatMap((path) => /^\/modules\/([^/]+)/.exec(path)?.[1] ?? []);
  expect.soft([...new Set(modules)], 'Modules fetched').toEqual(['mf-public']);
});
