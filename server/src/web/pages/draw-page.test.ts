import { hash } from 'node:crypto';
import { jest } from '@jest/globals';
import { publish } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { seedDemo } from '../../operations/demo/seed-demo';
import { readRegistry } from '../../registry/serving/read-registry';
import { installBuiltins } from '../../registry/versions/install-builtins';
import { makePage, readPageContent } from './make-page';
import { readShellBuild } from './read-shell-build';

const t = useTestSite();
/** For each route with parameters, its addresses on the demo site. */
const samples = {};
let modules;

beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  await seedDemo(t.site, 'sample password');
  modules = await readRegistry(t.site);
  const idsIn = async (list) => (await t.visitor.get(list)).body.data.map(({ id }) => id);
  samples['/events/:id'] = (await idsIn('/events/all/1/20?status=all')).map(
    (id) => `/events/${id}`,
  );
  samples['/blog/:id'] = (await idsIn('/blogs/published?limit=20')).map((id) => `/blog/${id}`);
}, 120_000);

const get = (url) => t.app.inject({ url });
const contentOf = (address) =>
  readPageContent(t.site, { address, modules }, { server: t.app, ip: '127.0.0.1' } as never);
const make = async (content) => makePage(t.site, await readShellBuild(), content);

test('every public route of mf-public is drawn, and whole unless it is known not to be', async () => {
  const { routes } = modules.find(({ name }) => name === 'mf-public');
  const partial: string[] = [];

  for (const { path } of routes.filter(({ access }) => access === 'anyone')) {
    const addresses = path.includes(':') ? samples[path] : [path];
    expect([path, addresses?.length > 0]).toEqual([path, true]);
    for (const address of addresses) {
      const { body } = await get(address);
      const faults = ['class="first-screen"', ' style="'].filter((fault) => body.includes(fault));
      expect([address, faults]).toEqual([address, []]);
      if (body.includes('needs JavaScript')) partial.push(address);
    }
  }
  // One only redirects, and the other is about whoever holds its link.
  expect(partial).toEqual(['/blog', '/unsubscribe']);
});

test.each(['/?page=2', '/?filter=closed', '/blogs?page=2', '/blogs?filter=images'])(
  '%s is drawn with its own list',
  async (address) => {
    expect((await get(address)).body).not.toContain('needs JavaScript');
  },
);

test('links alone lead to every event and post', async () => {
  const found = new Set(['/']);
  for (const address of found) {
    const links = (await get(address)).body.matchAll(
      /<a [^>]*href="(\/(?:\?|blog|events\/)[^"#]*)/g,
    );
    for (const [, link] of links) found.add(link);
  }
  expect([...found]).toEqual(
    expect.arrayContaining(['/?page=2', ...samples['/events/:id'], ...samples['/blog/:id']]),
  );
});

test('a page carries each reply once', async () => {
  for (const address of ['/', samples['/events/:id'][0], samples['/blog/:id'][0]]) {
    const { drawn } = JSON.parse(
      /id="foyer-boot">(.*?)<\/script>/.exec((await get(address)).body)[1],
    );
    expect(JSON.stringify(drawn.queries)).toContain('"reply":');
    expect(JSON.stringify(drawn.queries)).not.toContain('"data":');
  }
});

test('the policy allows a page’s own inline styles and script, and no others', async () => {
  const { body, headers } = await get('/');
  const hashesOf = (pattern) =>
    [...body.matchAll(pattern)]
      .map(([, text]) => `'sha256-${hash('sha256', text, 'base64')}'`)
      .join(' ');

  expect(String(headers['content-security-policy']).split(';')).toEqual(
    expect.arrayContaining([
      `style-src 'self' ${hashesOf(/<style[^>]*>(.*?)<\/style>/gs)}`,
      `script-src 'self' 'wasm-unsafe-eval' ${hashesOf(/<script>(.*?)<\/script>/gs)}`,
    ]),
  );
  expect(body).not.toContain('rel="stylesheet"');
});

test('pages that are drawn at the same time come out as each does alone', async () => {
  const contents = await Promise.all(['/', ...samples['/events/:id']].map(contentOf));
  const alone: unknown[] = [];
  for (const content of contents) alone.push(await make(content));

  expect(await Promise.all(contents.map(make))).toEqual(alone);
});

test('a page that throws gets the first screen, and the log says why', async () => {
  const content = await contentOf(samples['/events/:id'][0]);
  const logged = jest.spyOn(t.site.log, 'error').mockImplementation(() => {});
  content.boot.club = { ...content.boot.club, timeZone: 'Nowhere/None' };

  expect((await make(content)).body).toMatch(/<noscript>.*class="first-screen"/s);
  expect(String((logged.mock.calls[0]![0] as { err: unknown }).err)).toContain('Nowhere/None');
  logged.mockRestore();
});

test('an uploaded version gets the first screen, whatever container it claims', async () => {
  const sample = { name: 'mf-public', version: '2', routes: ['/'] };
  const admin = await t.newAccount('admin');
  const manifest = { container: modules.find(({ name }) => name === 'mf-public').container };
  expect((await publish(admin, { ...sample, manifest }, 'as=release')).status).toBe(201);

  expect((await get('/')).body).toMatch(/<noscript>.*class="first-screen"/s);
  expect((await get('/?safe=1')).body).toContain('Discover Our Next Big Event');
});
