import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import {
  archiveOf,
  entriesOf,
  GZIP,
  publish,
  rivalOf,
  servedTo,
  statusOf,
  tarOf,
  upload,
} from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../versions/install-builtins';

const t = useTestSite();
let admin;
beforeAll(async () => (admin = await t.newAccount('admin', { name: 'Noor' })));

const fileOf = (path) => t.app.inject(`/modules/${path}`);
const storedFiles = (name) => readdir(join(t.site.settings.DATA_DIR, 'modules', name));

test('a published version is live at once, with its slots, and the old one’s files stay', async () => {
  const slots = [{ slot: 'event-page', component: './page.tsx', access: ['user'] }];
  await publish(admin, { name: 'quiz' });
  const files = { 'lazy/a.js': 'chunk', 'lazy/a.js.gz': 'not counted' };
  const reply = await publish(admin, { name: 'quiz', version: '2', files, manifest: { slots } });

  expect(reply).toMatchObject({ status: 201, body: { message: 'quiz 2 is live.', version: '2' } });
  expect(await servedTo(t, 'quiz')).toMatchObject({ entry: '/modules/quiz/2/entry.js', slots });
  expect((await fileOf('quiz/1/entry.js')).body).toBe('// quiz 1');
  expect((await fileOf('quiz/2/lazy/a.js')).body).toBe('chunk');
  expect((await statusOf(admin, 'quiz')).versions).toMatchObject([
    { version: '2', size: 14, publishedBy: 'Noor' },
    { version: '1', size: 9 },
  ]);
});

test('an archive made with `tar -cz .` is accepted', async () => {
  const entries = entriesOf({ name: 'dotted' }).map((entry) => ({
    ...entry,
    path: `./${entry.path}`,
  }));
  const archive = archiveOf([{ path: './', type: 'Directory' }, ...entries]);
  expect((await upload(admin, 'dotted', archive)).status).toBe(201);
});

test('a version never changes, in any letter case', async () => {
  await publish(admin, { name: 'fixed', version: 'a' });
  for (const version of ['a', 'A']) {
    const reply = await publish(admin, { name: 'fixed', version, files: { 'entry.js': 'other' } });
    expect([reply.status, reply.body.message]).toEqual([
      409,
      expect.stringContaining('already published'),
    ]);
  }
  expect((await fileOf('fixed/a/entry.js')).body).toBe('// fixed a');
});

test('the same build goes from a preview, through a canary, to everybody', async () => {
  await publish(admin, { name: 'again', version: '1' });
  const again = (query = '') => publish(admin, { name: 'again', version: '2' }, query);
  await again('as=preview');
  const files = await storedFiles('again');

  expect((await again('as=preview')).body.previewUrl).toContain('?preview=');
  await again('as=canary&percent=10');
  expect(await statusOf(admin, 'again')).toMatchObject({
    liveVersion: '1',
    canary: { version: '2', percent: 10 },
  });
  expect((await again()).body.message).toMatch(/uploaded before.* again 2 is live/);
  const live = await statusOf(admin, 'again');
  expect([live.liveVersion, live.canary, live.versions.length]).toEqual(['2', undefined, 2]);
  expect(await storedFiles('again')).toEqual(files);

  expect((await again()).body.code).toBe('version_unchanged');
  expect(await statusOf(admin, 'again')).toEqual(live);

  await admin.post('/platform/modules/again/rollback');
  expect((await again()).body.code).toBe('version_withdrawn');
  expect((await statusOf(admin, 'again')).liveVersion).toBe('1');
});

test('a previewed version is not released for other code, or another declaration', async () => {
  await publish(admin, { name: 'tried' }, 'as=preview');
  for (const change of [{ files: { 'entry.js': 'other' } }, { routes: [] }]) {
    expect((await publish(admin, { name: 'tried', ...change })).body.code).toBe('version_taken');
  }
  expect((await statusOf(admin, 'tried')).liveVersion).toBeUndefined();
});

test('of uploads that race for one version, one wins whole and the rest leave nothing', async () => {
  const { token } = (await admin.post('/platform/tokens', { module: 'race' })).body;
  const apps = [t.app, (await rivalOf(t)).app];
  const replies = await atOnce(6, (index) =>
    publish(createCaller(apps[index % 2], { accessToken: () => token }), {
      name: 'race',
      files: { 'entry.js': `entry ${index}`, 'page.js': `page ${index}`, 'same.js': 'same' },
    }),
  );

  expect(countStatuses(replies)).toEqual({ 201: 1, 409: 5 });
  const winner = replies.findIndex(({ status }) => status === 201);
  const served = await Promise.all(
    ['entry', 'page', 'same'].map((file) => fileOf(`race/1/${file}.js`)),
  );
  expect(served.map(({ body }) => body)).toEqual([`entry ${winner}`, `page ${winner}`, 'same']);
  expect(await storedFiles('race')).toHaveLength(3);
});

test('when the disk fails halfway, nothing of the version stays', async () => {
  const { put } = t.site.files;
  jest.spyOn(t.site.log, 'child').mockReturnValueOnce(t.site.log.child({}, { level: 'silent' }));
  jest
    .spyOn(t.site.files, 'put')
    .mockImplementationOnce(put)
    .mockRejectedValueOnce(new Error('ENOSPC'));
  const reply = await publish(admin, { name: 'half', files: { 'page.js': 'page' } });
  jest.restoreAllMocks();

  expect([reply.status, await storedFiles('half'), await statusOf(admin, 'half')]).toEqual([
    500,
    [],
    undefined,
  ]);
});

test('no file of a module opens as a page of the site', async () => {
  await publish(admin, {
    name: 'pages',
    files: { 'a.html': '<p>', 'a.xhtml': '<p/>', 'a.svg': '<svg/>' },
  });
  const headersOf = async (file) => (await fileOf(`pages/1/${file}`)).headers;

  for (const file of ['a.html', 'a.xhtml']) {
    expect(await headersOf(file)).toMatchObject({
      'content-type': 'text/plain; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
  }
  expect((await headersOf('a.svg'))['content-security-policy']).toMatch(/^sandbox;/);
  expect((await headersOf('entry.js'))['content-security-policy']).toContain('wasm-unsafe-eval');
});

test('a sender that is still uploading when refused gets the reason', async () => {
  const { token } = (await admin.post('/platform/tokens', { module: 'big' })).body;
  const { app } = await t.startSecondServer();
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const reply = await fetch(`${origin}/api/platform/modules/big/versions`, {
    method: 'POST',
    headers: { ...GZIP, authorization: `Bearer ${token}` },
    body: gzipSync(tarOf([{ path: 'film.mp4', size: 2 ** 30, content: Buffer.alloc(2 ** 24) }]), {
      level: 0,
    }),
  });
  expect([reply.status, (await reply.json()).message]).toEqual([
    413,
    'A module can be at most 50 MB unpacked.',
  ]);
  app.server.closeAllConnections();
});

test('each built-in module passes the checks that a team’s upload must', async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  const { modules } = (await admin.get('/platform/modules')).body;
  const messages = [];
  for (const { name, builtinVersion, enabled } of modules.filter(
    (module) => module.followsBuiltin,
  )) {
    // Only the extras start switched off.
    const folder = join(INSTALL_DIR, enabled ? '' : 'extras', name);
    const read = (path) => readFile(join(folder, 'dist', builtinVersion, path));
    const manifest = { ...JSON.parse(String(await read('manifest.json'))), version: 'team' };
    const files = await Promise.all(
      manifest.files.map(async ({ path }) => ({ path, content: await read(path) })),
    );
    const archive = archiveOf([
      { path: 'manifest.json', content: JSON.stringify(manifest) },
      ...files,
    ]);
    messages.push((await upload(admin, name, archive)).body.message);
  }
  expect(messages.filter((message) => / team is live/.test(message))).toHaveLength(5);
  expect(messages.filter((message) => !/ team is live/.test(message))).toEqual(
    Array(3).fill(expect.stringMatching(/ team goes live when/)),
  );
});
