import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Browser } from '@playwright/test';
import { fillLogIn } from '../../e2e/support/screens';
import type { Site } from '../../e2e/support/site';
import { isOfflinePlan, startRecordingProxy, type Exchange } from './recording-proxy';

const SETTLE_MILLISECONDS = 1500;

export interface Step {
  line: string;
  /** The request, with a `{{name}}` for each value that differs between students. */
  text: string;
}

/** Requests that the browser made together, `pause` milliseconds after it had the round before. */
export interface Round {
  pause: number;
  steps: Step[];
}

export interface Journey {
  connections: number;
  /** From the event's page up to the registration, which is in the last round. */
  before: Round[];
  after: Round[];
  /** The offline plan, and then its files, which are fetched one by one. */
  offline: Step[];
}

export const isRegistration = ({ line }: Step): boolean => line.endsWith('/createTicket');

function toStep({ line, text }: Exchange, values: Record<string, string>): Step {
  let template = text
    .replace(/(?<=Bearer )\S+/, '{{accessToken}}')
    .replace(/(?<=foyer_refresh=)[^;\s]+/, '{{refreshToken}}')
    .replace(/(?<=idempotency-key: )\S+/i, '{{key}}')
    .replace(/(?<=\/qrcodes\/)\S+/, '{{qrCode}}');
  for (const [name, value] of Object.entries(values))
    template = template.replaceAll(value, `{{${name}}}`);
  return { line, text: template };
}

/** A request opens a new round if it was sent after some reply of the current one had come. */
function inRounds(exchanges: Exchange[], values: Record<string, string>): Round[] {
  const groups: Exchange[][] = [];
  for (const exchange of exchanges) {
    const current = groups.at(-1);
    if (current?.every(({ end }) => end > exchange.start)) current.push(exchange);
    else groups.push([exchange]);
  }
  return groups.map((group, at) => ({
    pause: at && Math.max(0, group[0].start - Math.max(...groups[at - 1].map(({ end }) => end))),
    steps: group.map((exchange) => toStep(exchange, values)),
  }));
}

/** Takes a new browser to the event's page, signed in. It then taps Join when told. */
async function approach(browser: Browser, site: Site, eventId: string, byPassword: boolean) {
  const { id: userId, email, password } = await site.addAccount('user');
  const proxy = await startRecordingProxy(Number(site.env.PORT));
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'allow',
  });
  if (!byPassword)
    await context.request.post(`${site.url}/api/auth/logIn`, { data: { email, password } });
  const page = await context.newPage();
  const settle = async (): Promise<void> => {
    for (let seen = -1; seen < proxy.exchanges.length; await sleep(SETTLE_MILLISECONDS))
      seen = proxy.exchanges.length;
  };

  await page.goto(`${proxy.url}/events/${eventId}`);
  await settle();
  const join = page.getByRole('link', { name: 'Join Event' });
  if (byPassword) {
    await join.click();
    await page.getByRole('link', { name: 'Use a password instead' }).click();
    await fillLogIn(page, { email, password });
  }
  await expect(join).toBeVisible();

  return async function register(getsSeat: boolean): Promise<Journey> {
    await join.click();
    if (getsSeat) await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
    else await expect(page.getByRole('button', { name: 'Join the waitlist' })).toBeVisible();
    await settle();

    const visit = proxy.exchanges.slice();
    proxy.releasePlan();
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/offline-page'))))
      .toBe(true);
    await context.close();
    proxy.close();

    const values = { eventId, userId, email };
    const plan = visit.find(isOfflinePlan)!;
    const rounds = inRounds(
      visit.filter((exchange) => !isOfflinePlan(exchange)),
      values,
    );
    const split = rounds.findIndex(({ steps }) => steps.some(isRegistration)) + 1;
    return {
      connections: proxy.connections(),
      before: rounds.slice(0, split),
      after: rounds.slice(split),
      offline: [plan, ...proxy.exchanges.slice(visit.length)].map((each) => toStep(each, values)),
    };
  };
}

/** Two students go for an event's one seat: the journey of the one who gets it, and of the other. */
export async function recordJourneys(browser: Browser, site: Site, byPassword: boolean) {
  const { id } = await site.addEvent({ capacity: 1 });
  const [first, second] = await Promise.all([
    approach(browser, site, id, byPassword),
    approach(browser, site, id, byPassword),
  ]);
  return { seated: await first(true), refused: await second(false) };
}

export type Journeys = Awaited<ReturnType<typeof recordJourneys>>;
