import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { OFFLINE_ERRORS, waitUntilStored } from './support/offline';
import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

// Left to itself, the decoder would fetch its WebAssembly from a CDN.
const wasm = readFileSync(new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

const storedNames = (page: Page) =>
  page.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys()),
    ...Object.keys(localStorage),
  ]);

test('a ticket opens with no network, and a log-out leaves nothing of it', async ({
  page,
  context,
  site,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS);
  const event = await site.addEvent({ title: 'Robot night' });
  const holder = await site.addAccount('user');
  await signIn(page, holder);

  await page.goto(`/eventDetails?id=${event.id}`);
  await page.getByRole('button', { name: 'REGISTER IN THE EVENT' }).click();
  await expect(page).toHaveURL('/', { timeout: 15_000 });
  await waitUntilStored(page);
  const [{ code }] = await site.call(holder, `GET /tickets/userTickets/${holder.id}/1/unused`);

  // My Tickets was never opened, and the browser's own cache must not help.
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.goto('/myTickets');
  await page.reload();
  await expect(page.getByText(/No connection\. Copy saved .* ago/)).toBeVisible();
  const image = page.getByRole('img', { name: 'QR code for Robot night' });
  await image.evaluate((element: HTMLImageElement) => element.decode());
  const [{ text }] = await readBarcodes(new Uint8Array(await image.screenshot()));
  expect(text).toBe(`Event ID: ${event.id}\nText: ${code}`);

  await context.setOffline(false);
  await expect(page.getByText(/No connection/)).toBeHidden({ timeout: 15_000 });
  await expect(image).toHaveAttribute('src', /uploads\/qrcodes/);

  expect(await storedNames(page)).toContain('foyer-private:mf-tickets');
  await chooseFromMenu(page, 'Log Out');
  await expect.poll(() => storedNames(page)).toEqual([]);
});

test('without "Remember me" a holder is warned, and one tap keeps the ticket through a restart', async ({
  page,
  context,
  site,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS);
  const holder = await site.addAccount('user');
  await site.addTicket(holder, await site.addEvent({ title: 'Robot night', price: 2.75 }));
  await page.goto('/myTickets');
  await fillLogIn(page, holder);

  await expect(page.getByRole('note')).toContainText('until the browser closes');
  await page.getByRole('button', { name: 'Remember Me' }).click();
  await expect(page.getByRole('note')).toBeHidden();
  await expect(page.getByText(/without a network/)).toBeVisible({ timeout: 60_000 });

  // A restart drops the cookies that have no date.
  const lasting = (await context.cookies()).filter(({ expires }) => expires > 0);
  await context.clearCookies();
  await context.addCookies(lasting);
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole('img', { name: 'QR code for Robot night' })).toBeVisible();
});
