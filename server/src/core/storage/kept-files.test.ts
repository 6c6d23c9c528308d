import { buffer } from 'node:stream/consumers';
import { useTestSite } from '../../../test/test-site';
import { getKeptFile, LARGEST_KEPT_FILE, removeKeptFile } from './kept-files';

const t = useTestSite();

test('a crowd opens a file once, and a removed one is gone at once', async () => {
  let opened = 0;
  const store = { ...t.site.files, get: (key) => (opened++, t.site.files.get(key)) };
  const read = async () => (await getKeptFile(store, 'sample/a.txt'))?.body.toString();
  expect(await read()).toBeUndefined();
  await store.put('sample/a.txt', Buffer.from('Sample'));
  expect([await Promise.all([read(), read()]), opened]).toEqual([['Sample', 'Sample'], 2]);
  await removeKeptFile(store, 'sample/a.txt');
  expect(await read()).toBeUndefined();
});

test('a file too large to keep is streamed whole to each who asks', async () => {
  await t.site.files.put('sample/large.bin', Buffer.alloc(LARGEST_KEPT_FILE + 1));
  const files = await Promise.all([1, 2].map(() => getKeptFile(t.site.files, 'sample/large.bin')));
  for (const { body } of files) expect((await buffer(body)).length).toBe(LARGEST_KEPT_FILE + 1);
});
