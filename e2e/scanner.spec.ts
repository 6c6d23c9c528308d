import type { Page } from '@playwright/test';
import { installFakeCamera } from './support/fake-camera';
import { chooseFromMenu } from './support/screens';
import type { SharedSite } from './support/shared-site';
import { expect, sharedTest, signIn, test } from './support/test';

test.use({ viewport: { width: 390, height: 844 } });

async function qrImageOf(site: SharedSite, name: string, event: { id: string }) {
  const { qrCode } = await site.addTicket(await site.addAccount('user', name), event);
  const response = await fetch(`${site.url}/uploads/qrcodes/${qrCode}`);
  return Buffer.from(await response.arrayBuffer());
}

async function openDoor(page: Page, site: SharedSite) {
  const camera = await installFakeCamera(page);
  const scanIds: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/tickets/scan')) scanIds.push(request.postDataJSON().scanId);
  });
  await signIn(page, await site.addAccount('scanner', 'Dana Door'));
  await page.goto('/qrScanner');
  return { camera, scanIds, verdict: page.getByRole('region', { name: 'Verdict' }) };
}

const cameraTrack = (page: Page) =>
  page
    .getByLabel('Camera view')
    .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]);

const setVisibility = (page: Page, value: DocumentVisibilityState) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

sharedTest(
  'a volunteer admits a ticket once, and turns the others away',
  async ({ page, site }) => {
    const event = await site.addEvent({ title: 'Robot night', price: '1.250' });
    const ticket = await qrImageOf(site, 'فاطمة الصباح', event);
    const foreign = await qrImageOf(site, 'Omar Ali', await site.addEvent({ title: 'Game jam' }));
    const { camera, scanIds, verdict } = await openDoor(page, site);

    await expect(page.getByText('Scan QR Code')).toBeVisible();
    await camera.show(ticket);
    await expect(page.getByText('Select the event you want to scan.')).toBeVisible();
    await page.getByLabel('Event').selectOption({ label: 'Robot night' });
    await expect(verdict).toContainText(
      /Ticket used successfully.*فاطمة الصباح.*Collect KWD 1\.250/,
    );
    expect(await verdict.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });

    await test.step('held up for five seconds, the ticket stays green', async () => {
      await page.waitForTimeout(5000);
      await expect(verdict).toContainText('Ticket used successfully');
      expect(scanIds).toHaveLength(1);
    });

    await camera.clear();
    await verdict.getByRole('button', { name: 'Scan next' }).click();
    await expect(page.getByText('Scan QR Code')).toBeVisible();
    await camera.show(ticket);
    await expect(verdict).toContainText(
      /Ticket already used.*Scanned .*\d:\d\d [AP]M by Dana Door/,
    );

    await camera.show(foreign);
    await expect(verdict).toContainText(/This ticket is not available for this event\..*Game jam/);
    await camera.showText('https://example.com/menu');
    await expect(verdict).toContainText('Error processing scan data: this code is not a ticket.');
    await camera.showText(`Event ID: ${event.id}\nText: ${'0'.repeat(32)}`);
    await expect(verdict).toContainText('Ticket not found');
  },
);

sharedTest(
  'the door outlasts a reload, a switch of apps and a lost reply',
  async ({ page, site, allowErrors }) => {
    allowErrors(/ERR_CONNECTION_RESET.*tickets\/scan/);
    const event = await site.addEvent();
    const ticket = await qrImageOf(site, 'Sara Ahmad', event);
    const { camera, scanIds, verdict } = await openDoor(page, site);
    const isPlaying = () =>
      page.getByLabel('Camera view').evaluate((video: HTMLVideoElement) => video.readyState > 1);

    await page.getByLabel('Event').selectOption(event.id);
    await page.reload();
    await expect(page.getByLabel('Event')).toHaveValue(event.id);

    await expect.poll(isPlaying).toBe(true);
    const first = await cameraTrack(page);
    await setVisibility(page, 'hidden');
    await expect.poll(() => first.evaluate((track) => track.readyState)).toBe('ended');
    await setVisibility(page, 'visible');

    await page.route(
      '**/tickets/scan',
      async (route) => {
        await route.fetch();
        await route.abort('connectionreset');
      },
      { times: 1 },
    );
    await camera.show(ticket);
    await expect(verdict).toContainText(/Ticket used successfully.*Sara Ahmad/);
    // The verdict does not wait for the outbox to send the scan again.
    await expect.poll(() => scanIds.length).toBeGreaterThan(1);
    expect(new Set(scanIds).size).toBe(1);
    await camera.clear();
    await expect(verdict).toBeHidden();

    const second = await cameraTrack(page);
    await chooseFromMenu(page, 'Home');
    await expect.poll(() => second.evaluate((track) => track.readyState)).toBe('ended');
    await expect.poll(() => page.workers()).toEqual([]);
  },
);

sharedTest(
  'a decoder that failed to download works after "Try again"',
  async ({ page, context, site, allowErrors }) => {
    allowErrors(/wasm|ArrayBuffer instantiation/);
    await context.route('**/*.wasm', (route) => route.abort());
    const { camera } = await openDoor(page, site);
    await expect(page.getByText('Barcode detection service unavailable.')).toBeVisible();

    await context.unroute('**/*.wasm');
    await page.getByRole('button', { name: 'Try again' }).click();
    await camera.showText('anything');
    await expect(page.getByText('Select the event you want to scan.')).toBeVisible();
  },
);

test('a volunteer with no camera uses a USB scanner, a typed code and the search', async ({
  page,
  site,
}) => {
  const event = await site.addEvent({ title: 'Robot night', price: '1.250' });
  // The first letters that a scanner types would pick this one in the dropdown.
  await site.addEvent({ title: 'Event planning' });
  const [sara, omar, ahmad] = await Promise.all(
    ['Sara Ali', 'Omar Ali', 'أحمد محمد الصباح'].map(async (name) =>
      site.addTicket(await site.addAccount('user', name), event),
    ),
  );
  const { verdict } = await openDoor(page, site);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dropdown = page.getByRole('combobox', { name: 'Event' });
  const usedCount = async () => (await site.call(site.admin, 'GET /tickets/count/used')).count;
  await dropdown.selectOption(event.id);

  await test.step('a USB scanner leaves the focused dropdown and button alone', async () => {
    await dropdown.focus();
    await page.keyboard.type(`Event ID: ${event.id}\nText: ${sara.code}\n`);
    await expect(verdict).toContainText(/successfully.*Sara Ali.*KWD 1\.250Recorded as paid/);
    await expect(dropdown).toHaveValue(event.id);

    await page.keyboard.type(`Event ID: ${event.id}\nText: ${sara.code}\n`);
    await expect(verdict).toContainText('Collect KWD 1.250');
    await button('Scan next').click();

    await button('Turn camera off').focus();
    await page.keyboard.type(`Event ID: ${event.id}\nText: ${sara.code}\n`);
    await expect(verdict).toContainText(/Ticket already used.*Paid KWD 1\.250/);
    await expect(button('Turn camera off')).toBeEnabled();
    await page.keyboard.press('Escape');
  });

  await test.step('a typed code is admitted, and undone from its verdict', async () => {
    await button('Type a code').click();
    await page.keyboard.type(`${omar.code.toUpperCase().replace(/.{4}/g, '$& ')}\n`);
    await expect(verdict).toContainText(/Ticket used successfully.*Omar Ali/);
    await expect.poll(usedCount).toBe(2);
    await button('Undo').click();
    await expect.poll(usedCount).toBe(1);
  });

  await test.step('a name is checked in by hand, and undone from the search', async () => {
    const row = page.getByRole('dialog').getByRole('listitem');
    async function search() {
      await button('Find by name').click();
      await page.keyboard.type('احمد الصباح');
    }
    await search();
    await expect(row).toContainText(`${ahmad.holderName}Unused`);
    await button('Check in').click();
    await expect(verdict).toContainText(`Ticket used successfully${ahmad.holderName}`);
    await expect.poll(usedCount).toBe(2);

    await button('Scan next').click();
    await search();
    await expect(row).toContainText(/Used.*Scanned at .* by Dana Door/);
    await button('Undo').click();
    await expect(row).toContainText('Unused');
    await expect.poll(usedCount).toBe(1);
  });
});
