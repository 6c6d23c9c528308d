import { cp, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { startTestSite, useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';
import { readRegistry } from '../../registry/serving/read-registry';

const CLUB_NAME = '</script><b>"CTRL"</b>';
const t = useTestSite({ CLUB_NAME });
beforeAll(() => installBuiltins(t.site, INSTALL_DIR));

const get = (url, headers = {}) => t.app.inject({ url, headers });
const bootDataOf = (page) => JSON.parse(/id="foyer-boot">(.*?)<\/script>/.exec(page.body)[1]);

test('every page carries the registry and the club, whose name stays text', async () => {
  const page = await get('/logIn');
  const { modules } = (await get('/api/platform/registry')).json();

  expect(modules.map(({ name }) => name)).toEqual([
    'mf-admin',
    'mf-member',
    'mf-public',
    'mf-scanner',
    'mf-tickets',
  ]);
  expect(bootDataOf(page)).toMatchObject({ club: { name: CLUB_NAME }, modules });
  expect(page.body).not.toContain('<b>');
});

test('a public page preloads its own module, and a guarded one none', async () => {
  const preloaded = async (url) =>
    new Set((await get(url)).body.match(/(?<=href="\/modules\/)[^/]+/g));
  expect(await preloaded('/')).toEqual(new Set(['mf-public']));
  expect(await preloaded('/admin')).toEqual(new Set());
});

test.each([
  ['/', 200],
  ['/LOGIN/', 200],
  ['/admin/addevent?from=menu', 200],
  ['/nowhere', 404],
  ['/admin/nowhere', 404],
])('%s is the HTML page with status %d', async (url, status) => {
  const { statusCode, headers } = await get(url);
  expect([statusCode, headers['content-type']]).toEqual([status, 'text/html; charset=utf-8']);
});

test.each([
  '/api/nowhere',
  '/uploads/nowhere.png',
  '/assets/nowhere.js',
  '/assets/..%2fmanifest.json',
  '/modules/mf-public',
  '/modules/mf-public/0.0.0/entry.js',
  '/modules/..%2f/%00/secret',
])('%s is a plain 404', async (url) => {
  const reply = await get(url);
  expect([reply.statusCode, reply.json().success]).toEqual([404, false]);
});

test('a module file is cached for good, and compressed for those who accept it', async () => {
  const [{ entry }] = await readRegistry(t.site);
  const plain = await get(entry, { 'accept-encoding': 'br;q=0' });
  const compressed = await get(entry, { 'accept-encoding': 'gzip, br' });

  expect(compressed.headers).toMatchObject({
    'content-encoding': 'br',
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(String(brotliDecompressSync(compressed.rawPayload))).toBe(plain.body);
});

test('a built-in module with no build is reported, and the others are installed', async () => {
  const other = await startTestSite();
  const installDir = join(other.site.settings.DATA_DIR, 'install');
  await mkdir(join(installDir, 'mf-admin'), { recursive: true });
  await cp(join(INSTALL_DIR, 'mf-public/dist'), join(installDir, 'mf-public/dist'), {
    recursive: true,
  });

  await installBuiltins(other.site, installDir);

  const [version] = await readdir(join(installDir, 'mf-public/dist'));
  expect(await readRegistry(other.site)).toMatchObject([{ name: 'mf-public', version }]);
  expect(other.printed).toEqual([expect.stringContaining('mf-admin was not installed')]);
  await other.close();
});
