// Modules that earlier releases' kits built from write-fixture/sample-quiz, uploaded as they are.
import { readdirSync, readFileSync } from 'node:fs';
import { formOf } from './support/api';
import { samplePicture } from './support/sample-picture';
import { expect, test } from './support/test';

const FIXTURES = new URL('../server/test/fixtures/', import.meta.url);
// A slot loads only when it nears the screen.
const TALL = { viewport: { width: 1280, height: 2400 } };

async function setUpRound(page) {
  await page.goto('/admin');
  await expect(page.getByText('The sample quiz is on')).toBeVisible();
  await page.getByRole('link', { name: 'Quiz setup' }).click();
  const save = page.getByRole('button', { name: 'Save the round' });
  await save.click();
  await expect(page.getByText('Name the host')).toBeVisible();

  const typed = {
    Host: 'Sara',
    Email: 'sara@example.edu',
    Phone: '5123 4567',
    'Secret word': 'sample password',
    'Once more': 'sample password',
    'About the round': 'A sample.',
  };
  for (const [label, text] of Object.entries(typed)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await page.getByLabel('Players').selectOption('member');
  await page.getByLabel('I agree').check();
  const picture = { name: 'clue.png', mimeType: 'image/png', buffer: await samplePicture() };
  await page.getByLabel('Picture').setInputFiles(picture);
  await page.getByLabel('Clue').setInputFiles(picture);
  await expect(page.getByAltText('The chosen clue')).toBeVisible();

  const saved = page.waitForResponse('**/api/blogs/create');
  await save.click();
  await expect(page.getByText('Saved the round of Sara')).toBeVisible();
  return (await (await saved).json()).data;
}

async function playRound(page, event) {
  await page.goto(`/events/${event.id}`);
  await page.getByRole('link', { name: 'Take the quiz' }).click();
  await expect(page.getByText('Events attended: 0')).toBeVisible();
  await expect(page.getByText('You may play this round.')).toBeVisible();
  // The module's own style, which holds only while its token exists.
  await expect(page.getByText('Played at Main hall').locator('..')).toHaveCSS(
    'border-top-width',
    '3px',
  );

  await page.getByRole('button', { name: 'All rounds' }).click();
  await expect(page.getByRole('link', { name: 'Play' })).toHaveAttribute(
    'href',
    `/quiz/${event.id}`,
  );
  await page.getByLabel('Show').selectOption('closed');
  await expect(page.getByText('No rounds')).toBeVisible();
}

async function tryKit(page, posts) {
  await page.goto(`/quiz-kit?${posts.map(({ id }) => `post=${id}`).join('&')}`);
  await expect(page.getByText('Question 1 at /quiz-kit')).toBeVisible();
  await expect(page.getByAltText('First clue')).toBeVisible();
  await expect(page.getByText('A bold clue')).toBeVisible();
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByRole('dialog', { name: 'Quiz rules' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Reset scores' }).click();
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(page.getByText('The scores are reset')).toBeVisible();
}

for (const name of readdirSync(FIXTURES).filter((name) => name.endsWith('-module'))) {
  test(`${name} is taken, released, and works`, async ({ site, openBrowser }) => {
    const { call, admin } = site;
    const archive = readFileSync(new URL(`${name}/module.tar.gz`, FIXTURES));
    const upload = new Blob([archive], { type: 'application/gzip' });
    await call(admin, 'POST /platform/modules/sample-quiz/versions?as=release', upload);

    const [event, player] = [await site.addEvent(), await site.addAccount('user')];
    await site.addTicket(player, event);
    const article = formOf({
      blogType: 'content',
      title: 'Sample post',
      description: 'A sample.',
      content: 'A **bold** clue',
    });
    const posts = [
      (await call(admin, 'POST /blogs/create', article)).data,
      await setUpRound(await openBrowser(admin, TALL)),
    ];
    for (const { id } of posts) await call(admin, `PUT /blogs/publish/${id}`);

    const page = await openBrowser(player, TALL);
    await playRound(page, event);
    await tryKit(page, posts);

    await page.goto('/myTickets');
    await expect(page.getByText('A quiz follows Sample event')).toBeVisible();

    await page.goto('/quiz-notes');
    await page.getByRole('button', { name: 'Send the answer' }).click();
    await expect
      .poll(async () => (await call(admin, 'GET /contact/all/1')).data)
      .toMatchObject([{ message: 'Sample answer' }]);
    await page.reload();
    await expect(page.getByText('Kept: Sample answer')).toBeVisible();
  });
}
