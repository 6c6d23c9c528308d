import {
  previewTokenOf,
  publish,
  rivalOf,
  servedTo,
  startRelease,
  statusOf,
} from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { describeHost } from '../compatibility/host';

const t = useTestSite({}, { perTest: true });
let admin;
beforeEach(async () => (admin = await t.newAccount('admin')));

const name = 'mf-door';
const FITS = { imports: { react: ['use'] } };
const start = (version, routes?) => startRelease(t, [{ name, version, routes }]);
const act = (action, body?) => admin.post(`/platform/modules/${name}/${action}`, body);
const live = async (cookies?) => (await servedTo(t, name, cookies)).version;

test('a built-in module follows upgrades until its team releases, and again when they say so', async () => {
  await start('a');
  await start('b');
  expect(await live()).toBe('b');

  for (const version of ['team1', 'team2']) await publish(admin, { name, version });
  await act('rollback');
  for (const version of ['b', 'c']) await start(version);
  expect(await live()).toBe('team1');
  expect(await live({ foyer_avoid: 'mf-door@team1' })).toBe('c');

  await act('release', { version: 'builtin' });
  await start('d');
  expect(await statusOf(admin, name)).toMatchObject({ liveVersion: 'd', followsBuiltin: true });
  expect(t.printed).toEqual([]);
});

test('rolling back a team’s first release returns to the built-in one, which follows upgrades', async () => {
  await start('a');
  await publish(admin, { name, version: 'team' });
  expect((await act('rollback')).body.version).toBe('a');
  await start('b');
  expect(await live()).toBe('b');
});

test('a built-in module whose files are gone gets them back at the next start', async () => {
  await start('a');
  for await (const { key } of t.site.files.list('modules')) await t.site.files.remove(key);
  const status = async () => (await t.app.inject(`/modules/${name}/a/entry.js`)).statusCode;
  expect(await status()).toBe(404);

  await start('a');
  await start('a');
  expect([await status(), t.printed]).toEqual([200, [expect.stringContaining('were missing')]]);
});

test('two processes can start together', async () => {
  const second = await rivalOf(t);
  await Promise.all([start('a'), startRelease(second, [{ name, version: 'a' }])]);
  expect((await statusOf(admin, name)).history).toMatchObject([{ action: 'install' }]);
  expect([t.printed, (await t.app.inject(`/modules/${name}/a/entry.js`)).statusCode]).toEqual([
    [],
    200,
  ]);
});

test('an upgrade leaves a team its route, says so, and takes it once it is free', async () => {
  const paths = async () => (await servedTo(t, name)).routes.map(({ path }) => path);
  await publish(admin, { name: 'quiz' });
  await start('a', ['/door', '/quiz']);

  expect(t.printed).toEqual([
    expect.stringMatching(/mf-door a runs without.*\/quiz belongs to quiz/),
  ]);
  expect(await paths()).toEqual(['/door']);
  expect((await publish(admin, { name: 'quiz', version: '2' })).status).toBe(201);

  await publish(admin, { name: 'quiz', version: '3', routes: ['/trivia'] });
  expect(await paths()).toEqual(['/door', '/quiz']);
});

test('an upgrade whose shell lacks an import warns, and refuses the way back to it', async () => {
  await publish(admin, { name, version: '1' });
  await publish(admin, { name, version: '2' });
  describeHost(t.site, { provides: { react: ['use'] } });
  await startRelease(t, []);

  expect(t.printed).toEqual([expect.stringMatching(/mf-door 2 does not fit.*useState/)]);
  expect((await act('rollback')).body.message).toContain('imports useState from react');
});

/** Starts a release whose shell has lost `useState`, which a sample imports unless told otherwise. */
async function upgradeToShellWithoutUseState() {
  describeHost(t.site, { provides: { react: ['use'] } });
  await startRelease(t, [{ name, version: 'new', manifest: FITS }]);
}

test('a version that no longer fits is not served as live, canary, preview or fallback', async () => {
  await start('old');
  await publish(admin, { name, version: 'sound', manifest: FITS });
  for (const version of ['earlier', 'live']) await publish(admin, { name, version });
  await publish(admin, { name, version: 'canary' }, 'as=canary&percent=100');
  const preview = await publish(admin, { name, version: 'preview' }, 'as=preview');
  expect(await live()).toBe('canary');
  await upgradeToShellWithoutUseState();

  expect(await live()).toBe('sound');
  expect(await live({ foyer_preview: previewTokenOf(preview) })).toBe('sound');
  expect(await servedTo(t, name, { foyer_avoid: 'mf-door@sound' })).toMatchObject({
    version: 'new',
    hasFallback: false,
  });

  const status = await statusOf(admin, name);
  expect(status).toMatchObject({ liveVersion: 'live', standInVersion: 'sound' });
  const misfit = 'It imports useState from react, which the live shell lacks.';
  expect(Object.fromEntries(status.versions.map((row) => [row.version, row.misfit]))).toEqual({
    old: misfit,
    sound: undefined,
    earlier: misfit,
    live: misfit,
    canary: misfit,
    preview: misfit,
    new: undefined,
  });
});

test('a module with no version that fits is left out, in safe mode too, until one is published', async () => {
  await startRelease(t, [{ name: 'mf-dropped' }]);
  await publish(admin, { name: 'quiz' });
  await upgradeToShellWithoutUseState();

  for (const query of ['', '?safe=1']) {
    const { modules } = (await t.app.inject(`/api/platform/registry${query}`)).json();
    expect(modules.map((module) => module.name)).toEqual([name]);
  }
  await publish(admin, { name: 'quiz', version: '2', manifest: FITS });
  expect(await servedTo(t, 'quiz')).toMatchObject({ version: '2', hasFallback: false });
});

test('safe mode serves the built-in modules alone, whatever is released, off or in cookies', async () => {
  await start('a');
  await publish(admin, { name, version: 'team' });
  const preview = await publish(admin, { name: 'quiz' }, 'as=preview');
  await publish(admin, { name: 'poll' });
  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });
  await start('a');
  const cookies = { foyer_preview: previewTokenOf(preview), foyer_avoid: 'mf-door@a' };

  const page = await t.app.inject({ url: '/mf-door?safe=1', cookies });
  const { modules } = (
    await t.app.inject({ url: '/api/platform/registry?safe=1', cookies })
  ).json();
  expect(modules).toMatchObject([{ name, version: 'a', hasFallback: false }]);
  expect(JSON.parse(/id="foyer-boot">(.*?)<\/script>/.exec(page.body)[1])).toMatchObject({
    safe: true,
    modules,
  });
  expect(await servedTo(t, name)).toBeUndefined();
});
