import type { Page, Route } from '@playwright/test';
import { installFakeCamera } from './support/fake-camera';
import { OFFLINE_ERRORS } from './support/offline';
import { chooseFromMenu, fillLogIn } from './support/screens';
import type { SharedSite } from './support/shared-site';
import { expect, signIn, sharedTest as test } from './support/test';

const PHONE = { viewport: { width: 360, height: 640 }, serviceWorkers: 'allow' } as const;
const HOUR = 3_600_000;

test.use(PHONE);

async function addGuest(site: SharedSite, name: string, event: { id: string }) {
  const { qrCode } = await site.addTicket(await site.addAccount('user', name), event);
  const response = await fetch(`${site.url}/uploads/qrcodes/${qrCode}`);
  return Buffer.from(await response.arrayBuffer());
}

async function openDoor(page: Page, event: { id: string }) {
  const camera = await installFakeCamera(page);
  const verdict = page.getByRole('region', { name: 'Verdict' });
  const status = page.getByRole('region', { name: 'Door status' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('/qrScanner');
  await page.getByLabel('Event').selectOption(event.id);
  await expect(status).toContainText(/Online0 of \d arrived/);
  await expect(status).toContainText('Ready offline', { timeout: 60_000 });

  return {
    page,
    status,
    button,
    setOffline: (isOffline: boolean) => page.context().setOffline(isOffline),

    async scan(code: Buffer | string, reads: RegExp) {
      // An amount to collect waits for its answer.
      if (await verdict.getByText(/^Collect/).isVisible()) await button('Scan next').click();
      await (typeof code === 'string' ? camera.showText(code) : camera.show(code));
      await expect(verdict).toContainText(reads);
    },
    /** Takes the code away, and waits until the door would read it again. */
    async next() {
      await button('Scan next').click();
      await camera.clear();
      await expect(page.getByText('Scan QR Code')).toBeVisible();
    },
    async checkInByHand(search: string, reads: RegExp) {
      await button('Find by name').click();
      await page.getByRole('searchbox').fill(search);
      await button('Check in').click();
      await expect(verdict).toContainText(reads);
    },
  };
}

test('three doors admit people with no network, and the server ends up right', async ({
  site,
  openBrowser,
  allowErrors,
}) => {
  test.slow();
  allowErrors(OFFLINE_ERRORS);
  const event = await site.addEvent({ title: 'Robot night', price: '1.250' });
  const [sara, omar, noor, twice, undone] = [
    await addGuest(site, 'Sara Ahmad', event),
    await addGuest(site, 'Omar Ali', event),
    await addGuest(site, 'Noor Saleh', event),
    await addGuest(site, 'Tariq Twice', event),
    await addGuest(site, 'Mona Mistake', event),
  ];
  await addGuest(site, 'أحمد محمد الصباح', event);
  await addGuest(site, 'Nadia Absent', event);
  const otherEvent = await site.addEvent({ title: 'Game jam' });
  const foreign = await addGuest(site, 'Fahad Foreign', otherEvent);

  async function staffDoor(name: string, clockErrorMs = 0) {
    const page = await openBrowser(await site.addAccount('scanner', name), PHONE);
    if (clockErrorMs) await page.clock.setSystemTime(Date.now() + clockErrorMs);
    return openDoor(page, event);
  }
  const north = await staffDoor('Dana North');
  const south = await staffDoor('Yousef South', 2 * HOUR);
  const side = await staffDoor('Lina Side');
  const doors = [north, south, side];

  await test.step('an arrival shows at every door, and then the network goes', async () => {
    await north.scan(sara, /used successfully.*Sara Ahmad.*Collect KWD 1\.250/);
    await north.next();
    for (const door of doors) await expect(door.status).toContainText('1 of 7 arrived');
    for (const door of doors) await door.setOffline(true);
  });

  await test.step('two doors admit one ticket: first the door whose clock is ahead', async () => {
    await south.scan(twice, /used successfully.*Tariq Twice.*Decided offline/);
    await south.scan(sara, /already used.*Sara Ahmad.*by Dana North/);
    await north.scan(twice, /used successfully.*Tariq Twice/);
  });

  await Promise.all([
    test.step('a menu between two tickets, a reload, and a repeat', async () => {
      await north.scan(omar, /used successfully.*Omar Ali/);
      await north.scan('https://example.com/menu', /this code is not a ticket/);
      await north.scan(noor, /used successfully.*Noor Saleh/);
      await north.next();
      await north.page.reload();
      await expect(north.status).toContainText(/Offline4 of 7 arrived.*3 scans waiting/);
      await north.scan(omar, /already used.*Omar Ali.*by Dana North/);
      await north.next();
    }),
    test.step('a foreign ticket, an unknown code and an undo', async () => {
      await south.scan(foreign, /not available for this event/);
      await south.scan(`Event ID: ${event.id}\nText: ${'0'.repeat(32)}`, /Ticket not found/);
      await south.scan(undone, /used successfully.*Mona Mistake/);
      await south.button('Undo').click();
      await expect(south.status).toContainText(/2 of 7 arrived.*6 scans waiting/);
    }),
    test.step('a check-in by hand, and a log-out that thinks again', async () => {
      await side.checkInByHand('احمد الصباح', /used successfully.*أحمد محمد الصباح/);
      await side.next();
      await chooseFromMenu(side.page, 'Log Out');
      await expect(side.button('Log out anyway')).toBeVisible();
      await side.button('Cancel').click();
      await expect(side.status).toContainText('1 scan waiting');
    }),
  ]);

  const attendance = (id = event.id) => site.call(site.admin, `GET /door/${id}/attendance`);
  expect(await attendance()).toMatchObject({ arrived: 1 });

  // The later of the two admissions reaches the server first.
  for (const door of doors) {
    await door.setOffline(false);
    await expect(door.status).toContainText(/Online.*\D0 scans waiting/);
  }
  for (const door of doors) await expect(door.status).toContainText('5 of 7 arrived');

  const { tickets } = await site.call(site.admin, `GET /door/${event.id}/list`);
  const admittedBy = tickets.map(({ name, used }: { name: string; used?: { by: string } }) => [
    name,
    used?.by,
  ]);
  expect(Object.fromEntries(admittedBy)).toStrictEqual({
    'Sara Ahmad': 'Dana North',
    'Omar Ali': 'Dana North',
    'Noor Saleh': 'Dana North',
    'Tariq Twice': 'Yousef South',
    'أحمد محمد الصباح': 'Lina Side',
    'Mona Mistake': undefined,
    'Nadia Absent': undefined,
  });
  expect(await attendance()).toMatchObject({
    arrived: 5,
    expected: 7,
    collected: [{ amount: 6.25, currency: 'KWD' }],
    conflicts: [
      {
        kind: 'repeated',
        holderName: 'Tariq Twice',
        admissions: [
          { by: 'Yousef South', counted: true },
          { by: 'Dana North', counted: false },
        ],
      },
    ],
  });
  expect(await attendance(otherEvent.id)).toMatchObject({ arrived: 0, conflicts: [] });
});

test('scans outlast an expired session, and are sent from any page', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS, /status of 401/);
  const event = await site.addEvent();
  const ticket = await addGuest(site, 'Sara Ahmad', event);
  const volunteer = await site.addAccount('scanner');
  const arrived = async () =>
    (await site.call(site.admin, `GET /door/${event.id}/attendance`)).arrived;
  await signIn(page, volunteer);
  const door = await openDoor(page, event);

  await door.setOffline(true);
  await door.scan(ticket, /used successfully/);
  await door.next();
  await page.reload();
  await expect(door.status).toContainText('1 scan waiting');

  // The cookie that holds the session runs out.
  for (const { name, httpOnly } of await page.context().cookies())
    if (httpOnly) await page.context().clearCookies({ name });
  await door.setOffline(false);
  await expect(page).toHaveURL(/\/logIn/);
  expect(await arrived()).toBe(0);

  await chooseFromMenu(page, 'Home');
  await chooseFromMenu(page, 'Log In');
  await fillLogIn(page, volunteer);
  await expect.poll(arrived).toBe(1);
  await expect(page).toHaveURL('/');
});

test('a door says that it is ready offline only once a reload would work', async ({
  page,
  context,
  site,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS);
  const event = await site.addEvent();
  await signIn(page, await site.addAccount('scanner'));
  await installFakeCamera(page);
  const status = page.getByRole('region', { name: 'Door status' });
  const slowWifi = new Promise<Route>((resolve) => void context.route('**/offline.json*', resolve));

  await page.goto('/qrScanner');
  await page.getByLabel('Event').selectOption(event.id);
  await expect(status).toContainText('0 of 0 arrived');
  await expect(status).toContainText('a reload needs the network');

  await (await slowWifi).continue();
  await expect(status).toContainText('Ready offline', { timeout: 60_000 });
  await context.setOffline(true);
  await page.reload();
  await expect(status).toContainText(/Offline0 of 0 arrived.*Ready offline/);
});

test('a deleted scanner’s phone forgets the names, and an admin hands in its scans', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(OFFLINE_ERRORS, /status of 401/);
  const event = await site.addEvent();
  const ticket = await addGuest(site, 'Sara Ahmad', event);
  const volunteer = await site.addAccount('scanner');
  const stored = () =>
    page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await signIn(page, volunteer);
  const door = await openDoor(page, event);
  await door.setOffline(true);
  await door.scan(ticket, /used successfully/);
  await door.next();

  await site.call(site.admin, `DELETE /user/${volunteer.id}`);
  await door.setOffline(false);
  await expect(page).toHaveURL(/\/logIn/);
  await expect.poll(stored).toEqual(['foyer-private:outbox']);
  await page.reload();
  await expect(page.getByText('This device holds 1 scan')).toBeVisible();

  await fillLogIn(page, site.admin);
  await door.button('Hand In').click();
  await expect
    .poll(async () => (await site.call(site.admin, `GET /door/${event.id}/attendance`)).arrived)
    .toBe(1);
});
