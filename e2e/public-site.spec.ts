import { readFile } from 'node:fs/promises';
import { formOf } from './support/api';
import { samplePicture } from './support/sample-picture';
import type { SharedSite } from './support/shared-site';
import { expect, sharedTest, test } from './support/test';

async function addPost(
  site: SharedSite,
  fields: Record<string, string | File>,
  { pictures = 0, published = true } = {},
) {
  const form = formOf({ description: 'A sample post.', imageSize: 'square', ...fields });
  for (let count = 0; count < pictures; count++)
    form.append('images', new File([await samplePicture()], 'picture.png'));
  const { data } = await site.call(site.admin, 'POST /blogs/create', form);
  await site.call(site.admin, `PUT /blogs/publish/${data.id}`, { published });
  return data;
}

test('a visitor moves through the landing page and writes to the club', async ({ page, site }) => {
  for (let count = 0; count < 4; count++) await site.addEvent();
  const nav = page.getByRole('navigation', { name: 'Main' });
  const toggle = nav.getByRole('button', { name: 'Toggle navigation' });
  const highlighted = nav.locator('[aria-current]');

  await page.setViewportSize({ width: 951, height: 700 });
  await page.goto('/');
  await expect(page.getByRole('timer')).toContainText(/0[67] Days/);
  await expect(highlighted).toHaveText('Home');
  await expect(toggle).toBeHidden();
  await expect(page.locator('#contact form')).toHaveCount(0);
  await nav.getByRole('button', { name: 'About Us' }).click();
  await expect(highlighted).toHaveText('About Us');

  await page.setViewportSize({ width: 950, height: 700 });
  await expect(highlighted).toBeHidden();
  await toggle.press('Enter');
  await nav.getByRole('button', { name: 'Home' }).press('Escape');
  await expect(toggle).toBeFocused();
  await expect(highlighted).toBeHidden();

  // On a phone the events are several windows tall.
  await page.setViewportSize({ width: 360, height: 640 });
  await toggle.click();
  await nav.getByRole('button', { name: 'Events' }).click();
  await expect(highlighted).toHaveText('Events');
  await toggle.click();
  await nav.getByRole('button', { name: 'Contact Us' }).click();
  await expect(highlighted).toHaveText('Contact Us');
  await expect(page.locator('[data-reveal=waiting]')).toHaveCount(0);

  await page.getByLabel('Email').fill('sara@example.edu');
  await page.getByLabel('Message', { exact: true }).fill('Can I give a talk?');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue('');
  const { data } = await site.call(site.admin, 'GET /contact/all/1');
  expect(data).toMatchObject([{ email: 'sara@example.edu', message: 'Can I give a talk?' }]);
});

sharedTest(
  'a visitor reads a post of each type, and turns pictures by keyboard',
  async ({ page, site }) => {
    await addPost(site, {
      title: 'Essay',
      blogType: 'content',
      content: `${'word '.repeat(900)}**Fin**`,
    });
    await addPost(site, {
      title: 'Slides',
      blogType: 'file',
      file: new File(['notes'], 'notes.txt'),
    });
    await addPost(site, { title: 'Reading', blogType: 'link', link: 'https://example.com/paper' });
    await addPost(site, { title: 'Photos', blogType: 'images' }, { pictures: 4 });

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('/');
    await page.getByRole('link', { name: 'Slides' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download' }).click();
    expect((await download).suggestedFilename()).toBe('notes.txt');
    expect(await readFile(await (await download).path(), 'utf8')).toBe('notes');
    await page.getByRole('link', { name: 'Reading' }).click();
    await expect(page.getByRole('link', { name: 'Open Link' })).toHaveAttribute(
      'href',
      'https://example.com/paper',
    );

    await page.getByRole('link', { name: 'Blog', exact: true }).click();
    await page.getByRole('button', { name: 'Previous image' }).press('Enter');
    await expect(page.getByText('4 / 4')).toBeVisible();
    const picture = page.getByRole('button', { name: 'Photos, image 2 of 4' });
    await picture.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('2 / 4');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('dialog')).toContainText('3 / 4');
    await page.keyboard.press('Escape');
    await expect(picture).toBeFocused();

    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await page.getByRole('button', { name: 'Show More' }).click();
    await expect(page.locator('article strong')).toHaveText('Fin');
    await page.getByRole('link', { name: 'Contact Us' }).click();
    await expect(page.getByRole('heading', { name: 'Get In Touch With Us' })).toBeInViewport();
  },
);

sharedTest(
  'HTML in a post runs no script, even without the browser’s policy',
  async ({ site, openBrowser }) => {
    const content = `<p onclick="window.ran = 1">Safe <b>text</b></p><script>window.ran = 1</script>
    <svg onload="window.ran = 1"></svg><img onerror="window.ran = 1" src="data:,">
    <iframe srcdoc="<script>parent.ran = 1</script>"></iframe><a href="javascript:window.ran = 1">Press</a>`;
    const post = await addPost(site, {
      title: '<b>Title</b>',
      blogType: 'content',
      content: content.replace(/\n */g, ''),
    });

    const page = await openBrowser(undefined, { bypassCSP: true });
    await page.goto(`/blog/${post.id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Title</b>');
    await expect(page.locator('article b')).toHaveText('text');
    await page.getByText('Safe').click();
    await page.getByText('Press').click();
    expect(await page.evaluate('window.ran')).toBeUndefined();
  },
);

sharedTest(
  'a draft opens for its author alone',
  async ({ page, site, openBrowser, allowErrors }) => {
    allowErrors(/404/);
    const post = await addPost(
      site,
      { title: 'Soon', blogType: 'content', content: 'Not yet.' },
      { published: false },
    );
    await page.goto(`/blog/${post.id}`);
    await expect(page.getByRole('heading', { name: 'Blog Not Found' })).toBeVisible();

    const author = await openBrowser(site.admin);
    await author.goto(`/blog/${post.id}`);
    await expect(author.getByText('Draft.')).toBeVisible();
    await author.goto('/blog');
    await expect(author).toHaveURL('/');
  },
);

sharedTest(
  'a post’s links jump within it, and its text reads the right way',
  async ({ page, site }) => {
    const content = [
      'Python هي لغة برمجة، جرّب `foo(1);` اليوم',
      'We met the <style> tag.<a href="#n1">Note 1</a>',
      ...Array<string>(40).fill('A sample paragraph.'),
      '<ol><li id="n1">The note</li></ol>',
    ].join('\n\n');
    const post = await addPost(site, { title: 'Notes', blogType: 'content', content });

    await page.goto(`/blog/${post.id}`);
    await expect(page.getByText('هي لغة')).toHaveCSS('direction', 'rtl');
    await expect(page.getByText('هي لغة')).not.toHaveCSS('unicode-bidi', 'plaintext');
    await expect(page.getByText('foo(1);')).toHaveCSS('direction', 'ltr');
    await page.getByRole('link', { name: 'Note 1' }).click();
    await expect(page.getByText('The note')).toBeInViewport();

    // A card holds only the opening, so its link leads to the whole post.
    await page.goto('/blogs');
    await page.getByRole('link', { name: 'Note 1' }).click();
    await expect(page.getByText('The note')).toBeInViewport();
  },
);
