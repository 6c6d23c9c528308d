import type { Page } from '@playwright/test';
import { chooseFromMenu } from './support/screens';
import { expect, sharedTest as test } from './support/test';

test.use({ viewport: { width: 390, height: 300 }, reducedMotion: 'reduce' });

const placeOf = (page: Page) => page.evaluate(() => scrollY);
const scroll = (page: Page, top: number) => page.evaluate((top) => scrollTo(0, top), top);

test('Back returns to the place that was left, and a new visit starts at the top', async ({
  page,
}) => {
  const signUp = page.getByRole('heading', { name: 'Create Your Account here' });
  async function leave() {
    await scroll(page, 200);
    await chooseFromMenu(page, 'Home');
    await expect(signUp).toBeHidden();
  }
  await page.goto('/signUp');
  await expect(signUp).toBeVisible();

  await leave();
  await page.goBack();
  await expect(signUp).toBeVisible();
  expect(await placeOf(page)).toBe(200);

  await leave();
  await chooseFromMenu(page, 'Sign Up');
  await expect(signUp).toBeVisible();
  expect(await placeOf(page)).toBe(0);
});

test('a list’s filter leaves the page where it is, and its next page starts at its top', async ({
  page,
  site,
}) => {
  for (let count = 0; count < 13; count++) await site.addEvent();
  const filter = page.getByLabel('Filter Events:');
  await page.goto('/#events');
  await expect(filter).toBeInViewport();

  await filter.selectOption('open');
  await expect(page).toHaveURL('/?filter=open');
  await expect(filter).toBeInViewport();

  await page.locator('#events').getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL('/?filter=open&page=2');
  await expect(page.locator('#events article').first()).toBeInViewport();
});

test('Back from an event shows the same card, however the list was reached', async ({
  page,
  site,
}) => {
  for (let count = 0; count < 12; count++) await site.addEvent({ title: `Talk ${count}` });
  const title = page.locator('#events article').nth(4).getByRole('heading');

  for (const [list, reloads] of [
    ['/#events', false],
    ['/?filter=open&page=2', false],
    ['/', true],
  ] as const) {
    await page.goto(list);
    // After a reload nothing of the list is at hand, so it arrives after the router has scrolled.
    if (reloads) await page.getByLabel('Filter Events:').selectOption('open');
    const name = await title.innerText();
    await title.getByRole('link').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    if (reloads) {
      await page.reload();
      // The menu opens once React has taken the page over.
      await page.getByRole('button', { name: 'Menu' }).click();
      await expect(page.getByRole('link', { name: 'Sign Up' })).toBeVisible();
    }

    await page.goBack();
    await expect(title).toHaveText(name);
    await expect(title).toBeInViewport();
  }
});
