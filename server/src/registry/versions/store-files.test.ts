import { setTimeout as sleep } from 'node:timers/promises';
import { startRelease } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });
afterEach(() => jest.restoreAllMocks());

const name = 'mf-door';
const paths = Array.from({ length: 30 }, (_, n) => `${n}.js`);
// The last file has the content, and so the key, of an early one.
const files = { ...Object.fromEntries(paths.map((path) => [path, path])), 'z.js': '0.js' };
const start = () => startRelease(t, [{ name, version: 'a', files }]);

async function storedKeys() {
  const keys = [];
  for await (const { key } of t.site.files.list('modules')) keys.push(key);
  return keys;
}

/** Makes the store slow, except that it fails at once for the file with this content. */
function failAt(content: string) {
  const { put } = t.site.files;
  const writes = { running: 0, most: 0 };
  const spy = jest.spyOn(t.site.files, 'put').mockImplementation(async (key, body) => {
    if (String(body) === content) throw new Error('ENOSPC');
    writes.most = Math.max(writes.most, ++writes.running);
    await sleep(20);
    await put(key, body);
    writes.running -= 1;
  });
  return { writes, spy };
}

test('files are stored a few at a time, and a failure removes them only once no write runs', async () => {
  const { writes, spy } = failAt('9.js');
  const { remove } = t.site.files;
  const runningAtRemoval = new Set();
  jest.spyOn(t.site.files, 'remove').mockImplementation((key) => {
    runningAtRemoval.add(writes.running);
    return remove(key);
  });
  await start();

  expect(t.printed).toEqual([expect.stringMatching(/was not installed.*ENOSPC/)]);
  expect([[...runningAtRemoval], await storedKeys()]).toEqual([[0], []]);
  expect(writes.most).toBeGreaterThan(1);
  expect(spy.mock.calls.length).toBeLessThan(paths.length);
});

test('lost files whose replacement was cut short are replaced at the next start', async () => {
  await start();
  const keys = await storedKeys();
  for (const key of keys) await t.site.files.remove(key);

  const { spy } = failAt('28.js');
  await start();
  spy.mockRestore();
  await start();
  expect(await storedKeys()).toEqual(keys);
});
