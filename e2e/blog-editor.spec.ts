import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { formOf } from './support/api';
import { samplePicture } from './support/sample-picture';
import { chooseFromMenu, fillLogIn } from './support/screens';
import { expect, signIn, sharedTest as test } from './support/test';

const RESTORED = 'Your unsent draft was restored.';
const SCRIPT = '<script>localStorage.setItem("ran", "yes")</script>';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('article', { name });

async function begin(page: Page, type: string, title: string) {
  await page.getByRole('link', { name: 'Add Blog', exact: true }).click();
  await field(page, 'Blog Type').selectOption(type);
  await field(page, 'Title').fill(title);
  await field(page, 'Description').fill('A sample post.');
}

async function create(page: Page, panel: string) {
  await button(page, 'Create Blog Post').click();
  await expect(page).toHaveURL(`${panel}/allBlogs`);
}

test('a member writes, publishes, edits and deletes posts, and loses nothing on the way', async ({
  page,
  site,
  allowErrors,
}) => {
  test.slow();
  const member = await site.addAccount('member');
  await signIn(page, member);
  await page.goto('/');
  await chooseFromMenu(page, 'Member');

  await begin(page, 'Content Blog', 'Notes');
  await field(page, 'Content').fill(`## مرحبا\n\nSome **bold** words.${SCRIPT}`);
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('heading', { name: 'مرحبا' })).toBeVisible();
  await expect(preview.locator('script')).toHaveCount(0);
  await create(page, '/member');
  await expect(card(page, 'Notes')).toContainText('Some bold words.');

  await begin(page, 'Link Blog', 'Reading');
  await field(page, 'Link').fill('https://example.com/reading');
  await create(page, '/member');

  await begin(page, 'Images Blog', 'Photos');
  const buffer = await samplePicture();
  await field(page, 'Upload Images (Max 10)').setInputFiles(
    ['a.png', 'b.png'].map((name) => ({ name, mimeType: 'image/png', buffer })),
  );
  await expect(page.getByText('2 image(s) selected')).toBeVisible();
  await expect(page.getByText('Draft kept on this device')).toBeVisible();
  await page.reload();
  await expect(page.getByText(RESTORED)).toBeVisible();
  await expect(page.getByAltText('b.png')).toHaveJSProperty('naturalWidth', 640);

  async function loseSessionBefore(submitLabel: string) {
    allowErrors(/status of 401/);
    await page.request.post('/api/auth/logOut');
    await button(page, submitLabel).click();
    await fillLogIn(page, member);
    await expect(page.getByText(RESTORED)).toBeVisible();
  }
  await loseSessionBefore('Create Blog Post');
  await create(page, '/member');

  const published = card(page, 'Photos').getByRole('checkbox');
  await published.check();
  await expect(published).toBeEnabled();
  const { data } = await site.call(undefined, 'GET /blogs/published');
  expect(data).toMatchObject([{ title: 'Photos', images: { length: 2 } }]);

  await card(page, 'Photos').getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Title').fill('One photo');
  await button(page, 'Remove image 1').click();
  await page.mouse.click(2, 2);
  await expect(page.getByText('Your changes are kept as a draft.')).toBeVisible();
  await card(page, 'Photos').getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByText(RESTORED)).toBeVisible();
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue('One photo');
  await loseSessionBefore('Save Changes');
  await button(page, 'Save Changes').click();
  await expect(card(page, 'One photo')).toContainText('1 / 1');

  await card(page, 'Reading').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);

  await begin(page, 'File Blog', 'Slides');
  await field(page, 'File').setInputFiles({ name: 'شرائح.png', mimeType: 'image/png', buffer });
  await create(page, '/member');
  await expect(card(page, 'Slides')).toContainText('شرائح.png');
});

test('an admin has the same screens, and an uploaded page downloads without running', async ({
  page,
  site,
}) => {
  const post = { blogType: 'content', title: 'Hers', description: 'Short', content: 'Words' };
  await site.call(await site.addAccount('member'), 'POST /blogs/create', formOf(post));
  await signIn(page, site.admin);
  await page.goto('/admin/allBlogs');

  await card(page, 'Hers').getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Content').fill('Better words');
  await button(page, 'Save Changes').click();
  await expect(card(page, 'Hers')).toContainText('Better words');

  for (const [name, mimeType, text] of [
    ['page.html', 'text/html', `<!doctype html>${SCRIPT}`],
    ['logo.svg', 'image/svg+xml', `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>`],
  ]) {
    await begin(page, 'File Blog', name);
    await field(page, 'File').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    await create(page, '/admin');

    // Opened by its address, so that the server decides, and not the link's download attribute.
    const link = card(page, name).getByRole('link', { name: 'Download File' });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link.evaluate(({ href }: HTMLAnchorElement) => location.assign(href)),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    expect(await readFile(await download.path(), 'utf8')).toBe(text);
  }
  expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull();
});
