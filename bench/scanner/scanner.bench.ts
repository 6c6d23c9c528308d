import { expect, test, type Page } from '@playwright/test';
import { waitUntilStored } from '../../e2e/support/offline';
import { startSite, type Site } from '../../e2e/support/site';
import { signIn } from '../../e2e/support/test';
import { figure, markdownTable, report, times } from '../support/report';
import { interleave, median, percentile } from '../support/statistics';
import { addGuests, type Guest } from './add-guests';
import { serveBarePage } from './serve-bare-page';
import { listBytes, timeList } from './time-list';
import { installTimedCamera } from './time-scans';

const ROUNDS = 12;
const SCANS_PER_ROUND = 5;
const TICKETS = 5000;
/** The door takes no ticket for a second after a verdict. */
const DOOR_PAUSE_MS = 1050;
const BARE_PAUSE_MS = 300;

test.use({ viewport: { width: 390, height: 844 }, serviceWorkers: 'allow' });

// Only one page's camera runs at a time, so that neither slows the other.
async function openBare(page: Page, url: string, guests: Guest[]) {
  const timeScan = await installTimedCamera(page);
  await page.goto(url);

  return async (): Promise<number[]> => {
    const samples: number[] = [];
    await page.getByRole('button').click();
    for (const { qrImage, code } of guests.slice(0, SCANS_PER_ROUND)) {
      const { text, milliseconds } = await timeScan(qrImage, BARE_PAUSE_MS);
      expect(text).toContain(code);
      samples.push(milliseconds);
    }
    await page.getByRole('button').click();
    return samples;
  };
}

async function openDoor(page: Page, site: Site, guests: Guest[]) {
  const timeScan = await installTimedCamera(page);
  await signIn(page, await site.addAccount('scanner'));
  await page.goto('/qrScanner');
  await waitUntilStored(page);
  const status = page.getByRole('region', { name: 'Door status' });
  const line = [...guests];

  return async (network: 'Online' | 'Offline'): Promise<number[]> => {
    const samples: number[] = [];
    await page.context().setOffline(network === 'Offline');
    await expect(status).toContainText(network);
    await page.getByRole('button', { name: 'Turn camera on' }).click();
    for (const { qrImage, name } of line.splice(0, SCANS_PER_ROUND)) {
      const { text, milliseconds } = await timeScan(qrImage, DOOR_PAUSE_MS);
      const decided = network === 'Offline' ? 'Decided offline' : '';
      expect(text).toBe(`Ticket used successfully${name}${decided}`);
      samples.push(milliseconds);
      await page.keyboard.press('Escape');
    }
    await page.getByRole('button', { name: 'Turn camera off' }).click();
    await page.context().setOffline(false);
    await expect(status).toContainText('0 scans waiting');
    return samples;
  };
}

test('the scanner', async ({ browser }) => {
  const [site, barePage] = [await startSite(), await serveBarePage()];
  const [door, bare] = [await browser.newPage({ baseURL: site.url }), await browser.newPage()];
  try {
    const arriving = 2 * (ROUNDS + 1) * SCANS_PER_ROUND;
    const event = await site.addEvent({ capacity: TICKETS });
    const guests = await addGuests(site, event.id, { tickets: TICKETS, arriving });
    const scanBare = await openBare(bare, barePage.url, guests);
    const scanAtDoor = await openDoor(door, site, guests);
    const download = await timeList(door, event.id);
    const bytes = await door.evaluate(listBytes);
    await door.getByRole('button', { name: 'Turn camera off' }).click();

    const rounds = await interleave(ROUNDS, {
      online: () => scanAtDoor('Online'),
      bare: scanBare,
      offline: () => scanAtDoor('Offline'),
    });
    const { arrived } = await site.call(site.admin, `GET /door/${event.id}/list`);
    expect(arrived, 'Arrivals that the server has').toBe(arriving);
    await door.context().setOffline(true);
    const reopening = await timeList(door, event.id);

    const samples = [rounds.online.flat(), rounds.offline.flat(), rounds.bare.flat()];
    const [online, offline, baseline] = samples.map(median);
    const slowTenth = samples.map((all) => figure(percentile(all, 0.9)));
    report('scanVerdict', {
      measured: `${times(online / baseline)} online, ${times(offline / baseline)} offline`,
      figures: `${figure(online)} and ${figure(offline)} against ${figure(baseline)} ms`,
      met: Math.max(online, offline) / baseline <= 1.5,
      details: markdownTable([
        [`The door, with ${figure(TICKETS)} tickets`, 'Milliseconds'],
        ['A verdict’s p90: online, offline, bare page', slowTenth.join(', ')],
        [
          `From choosing the event to its count (${figure(bytes / 1000)} KB), once`,
          figure(download),
        ],
        ['The same offline, from storage, once', figure(reopening)],
      ]),
    });
  } finally {
    await Promise.all([door, bare, site, barePage].map((part) => part.close()));
  }
});
