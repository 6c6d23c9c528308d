import { expect, signIn, sharedTest as test } from '../support/test';

test('a post whose reply was lost is saved once, as it was last sent', async ({
  site,
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_CONNECTION_RESET/);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const create = page.getByRole('button', { name: 'Create Blog Post' });
  const titles = async () =>
    (await site.call(site.admin, 'GET /blogs/all/1/10')).data.blogs.map(({ title }) => title);
  await signIn(page, await site.addAccount('member'));
  await page.goto('/member/addBlog');
  await field('Blog Type').selectOption('Content Blog');
  await field('Title').fill('First try');
  await field('Description').fill('A sample post.');
  await field('Content').fill('Sample words.');

  await page.route(
    '**/blogs/create',
    (route) => route.fetch().then(() => route.abort('connectionreset')),
    { times: 1 },
  );
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/create'));
  await create.click();
  await lost;
  expect(await titles()).toEqual(['First try']);

  await field('Title').fill('Second try');
  await create.click();
  await expect(page).toHaveURL('/member/allBlogs');
  expect(await titles()).toEqual(['Second try']);
});
