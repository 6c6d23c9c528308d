import type { Page } from '@playwright/test';
import { installFakeCamera } from './support/fake-camera';
import { expect, signIn, sharedTest as test } from './support/test';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const WORDS = {
  en: { join: 'Join Event', send: 'Send me a code', go: 'Continue', name: 'Sample newcomer' },
  ar: { join: 'التسجيل في الفعالية', send: 'إرسال الرمز', go: 'متابعة', name: 'اسم تجريبي' },
};
const qrCode = (page: Page) => page.getByRole('img', { name: /QR/ });
const joinLink = (page: Page) => page.getByRole('link', { name: 'Join Event' });

/** The page counts for itself, and a load of another page would start it again. */
function countEffort() {
  const effort = { taps: 0, fields: new Set<EventTarget>(), paths: new Set([location.pathname]) };
  addEventListener('click', () => effort.taps++, true);
  addEventListener('input', ({ target }) => effort.fields.add(target), true);
  new MutationObserver(() => effort.paths.add(location.pathname)).observe(document, {
    subtree: true,
    childList: true,
  });
  return effort;
}

for (const [language, words] of Object.entries(WORDS)) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('a newcomer goes from a poster to a ticket on one page', async ({
      page,
      site,
      openBrowser,
      allowErrors,
    }) => {
      allowErrors(/400/);
      const event = await site.addEvent();
      const email = `newcomer-${event.id}@example.edu`;
      await page.goto(`/e/${event.slug}?via=poster`);
      const effort = await page.evaluateHandle(countEffort);
      const typeInto = async (field: string, text: string) => {
        await expect(page.locator(`[name=${field}]`)).toBeFocused();
        await page.keyboard.insertText(text);
      };

      await page.getByRole('link', { name: words.join }).tap();
      await typeInto('email', email);
      await page.getByRole('button', { name: words.send, exact: true }).tap();
      await typeInto('code', (await site.waitForMail(email, /\d{6}/)).subject);
      await typeInto('name', words.name);
      const registration = page.waitForRequest(/createTicket/);
      await page.getByRole('button', { name: words.go }).tap();

      await expect(qrCode(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('a[href*="/calendar.ics"]:visible')).toHaveCount(1);
      expect(
        await effort.evaluate(({ taps, fields, paths }) => [paths.size, fields.size, taps]),
        'Pages, inputs and taps',
      ).toEqual([1, 3, 3]);
      expect((await registration).postDataJSON().ticketData.via).toBe('poster');

      const door = await openBrowser(site.admin, { baseURL: site.url, locale: 'en' });
      const camera = await installFakeCamera(door);
      await door.goto('/qrScanner');
      await door.getByRole('combobox').selectOption(event.id);
      await camera.show(await qrCode(page).screenshot());
      await expect(door.getByText('Ticket used successfully').first()).toBeVisible();
    });
  });
}

test('a reader loads no mf-tickets, and Join falls back when it fails', async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/mf-tickets|mf_tickets|ERR_FAILED/);
  const event = await site.addEvent();
  const asked: string[] = [];
  await page.route('**/modules/mf-tickets/**', (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  // Other tests share the site, which must not think the module broken.
  await page.route('**/api/platform/reports', (route) => route.fulfill({ json: {} }));

  await page.goto(`/events/${event.id}`, { waitUntil: 'networkidle' });
  expect(asked).toEqual([]);

  await joinLink(page).tap();
  await expect(page).toHaveURL(`/logIn?next=${encodeURIComponent(`/eventDetails?id=${event.id}`)}`);
  expect(asked).not.toEqual([]);
});

test('one tap is enough for a member, even before the page works', async ({ page, site }) => {
  const event = await site.addEvent();
  await signIn(page, await site.addAccount('user'));
  let letScriptsIn: () => void;
  const tapped = new Promise<void>((resolve) => (letScriptsIn = resolve));
  await page.route('**/modules/**/*.js', (route) => tapped.then(() => route.continue()));

  await page.goto(`/events/${event.id}`, { waitUntil: 'commit' });
  await joinLink(page).tap();
  letScriptsIn();

  await expect(qrCode(page)).toBeInViewport();
  await expect(page).toHaveURL(`/events/${event.id}`);
});

test('the code step outlasts its tab', async ({ page, context, site }) => {
  const [event, { email }] = [await site.addEvent(), await site.addAccount('user')];
  await page.goto('/');
  await joinLink(page).tap();
  await page.getByLabel('Email').fill(email);
  await page.getByRole('link', { name: 'Get a code instead' }).tap();
  await page.getByRole('button', { name: 'Send me a code' }).tap();
  await expect(page.getByLabel('Code', { exact: true })).toBeVisible();
  await page.close();

  const again = await context.newPage();
  await again.goto(`/events/${event.id}`);
  const { subject } = await site.waitForMail(email, /\d{6}/);
  await again.getByLabel('Code', { exact: true }).fill(subject);
  await expect(qrCode(again)).toBeInViewport();
});
