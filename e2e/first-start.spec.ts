import { expect, test } from './support/test';

test('a first start points to the demo, and a later one does not', async ({ site }) => {
  expect(site.output()).toContain('npm run demo');

  await site.restart();
  expect(site.output()).not.toContain('npm run demo');
});
