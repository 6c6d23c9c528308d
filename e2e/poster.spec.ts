import { expect, signIn, sharedTest as test } from './support/test';

/** Each page's width and height, in millimetres. */
const pagesOf = (pdf: Buffer) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map((points) => Math.round((Number(points) * 25.4) / 72)),
  );

test('the poster and the slide print on one page each, and their address opens the event', async ({
  page,
  site,
}) => {
  const event = await site.addEvent({ title: 'Printing night: '.padEnd(200, 'long words ') });
  await signIn(page, site.admin);
  await page.goto('/admin/allEvents');
  await page.getByRole('link', { name: /^Share Printing night/ }).click();
  await expect(page.getByRole('article')).toContainText(`/e/${event.slug}`);
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toEqual([[210, 297]]);

  await page.getByRole('button', { name: 'Slide' }).click();
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toEqual([[320, 180]]);
  await page.getByRole('button', { name: 'Full Screen' }).click();
  await expect(page.locator(':fullscreen')).toContainText('Main hall');

  await page.goto(`/e/${event.slug.toUpperCase()}?via=poster`);
  await expect(page).toHaveURL(`/events/${event.id}?via=poster`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(event.title);
});
