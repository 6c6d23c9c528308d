import { createHash, randomBytes } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.js';
import { commandLineOf, runProgram } from './support/command-line';
import { chooseFromMenu } from './support/screens';
import type { Site } from './support/site';
import { expect, signIn, test as base } from './support/test';

const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'foyer-team-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

const SUCCESS = { code: 0 };
const sha256 = (content: Uint8Array) => createHash('sha256').update(content).digest('hex');
const borrowPackages = (dir: string) =>
  symlink(join(ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');

async function edit(path: string, from: string, to: string) {
  await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
}

async function readRegistry(site: Site) {
  return (await (await fetch(`${site.url}/api/platform/registry`)).json()).modules;
}

/** The hash of each script and style that the site serves for its shell and live modules. */
async function hashServedFiles(site: Site) {
  const html = await (await fetch(`${site.url}/logIn`)).text();
  const paths: string[] = [...html.match(/\/assets\/[\w.-]+/g)!];
  for (const { name, version, components } of await readRegistry(site)) {
    const files = ['entry.js', ...Object.values(components).flat()];
    paths.push(...files.map((file) => `/modules/${name}/${version}/${file}`));
  }
  const hashes: Record<string, string> = {};
  for (const path of paths) {
    const response = await fetch(site.url + path);
    expect(response.status, path).toBe(200);
    hashes[path] = sha256(new Uint8Array(await response.arrayBuffer()));
  }
  return hashes;
}

function expectOneLine({ code, stderr }: { code: number; stderr: string }, cause: RegExp) {
  expect.soft(stderr).toMatch(/^foyer: .+\n$/);
  expect.soft(stderr).toMatch(cause);
  expect.soft(code).toBe(1);
}

test('a team goes from nothing to a live module, outside the repository', async ({
  site,
  page,
  openBrowser,
  folder,
}) => {
  test.setTimeout(10 * 60_000);
  const dir = join(folder, 'quiz-night');
  const team = await commandLineOf(site, 'quiz-night');
  await site.addEvent({ title: 'Sample quiz final' });

  expect(await team.run('create', 'quiz-night', dir)).toMatchObject(SUCCESS);
  expect(await team.run('publish', dir, '--version', '1.0.0')).toMatchObject(SUCCESS);
  const checks = ['test', 'typecheck'].map((script) => runProgram(dir, ['npm', 'run', script]));
  expect(await Promise.all(checks)).toMatchObject([SUCCESS, SUCCESS]);

  await page.goto('/');
  await chooseFromMenu(page, 'Quiz Night');
  await expect(page.getByRole('heading', { name: 'Quiz Night' })).toBeVisible();

  await test.step('what a member saves reaches a visitor’s open page', async () => {
    await expect(page.getByText('No ideas yet')).toBeVisible();
    const member = await openBrowser(await site.addAccount('member'));
    await member.goto(`${site.url}/quiz-night`);
    await member.getByLabel('Your idea').fill('A sample picnic');
    await member.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByText('A sample picnic')).toBeVisible();

    await member.getByRole('button', { name: '0 votes' }).click();
    await expect(member.getByRole('button', { name: '1 vote', pressed: true })).toBeVisible();
    await expect(page.getByRole('button', { name: '1 vote', pressed: false })).toBeVisible();
    // Its live stream would report the restart below.
    await member.close();
  });

  await page.getByRole('link', { name: 'Sample quiz final' }).click();
  await expect(page).toHaveURL(/\/events\/./);

  await test.step('its own repository publishes with the kit alone, and .env', async () => {
    const settings = Object.entries(team.env).map(([name, value]) => `${name}=${value}\n`);
    await writeFile(join(dir, '.env'), settings.join(''));
    await edit(join(dir, 'src/home-page.tsx'), '>Quiz Night<', '>Round two<');
    const { stdout } = await runProgram(dir, ['npm', 'run', 'publish', '--', '--preview']);
    expect(stdout).toContain(`${site.url}/?preview=`);

    const [, version] = /Uploading quiz-night (\S+)/.exec(stdout)!;
    expect(await readRegistry(site)).not.toContainEqual(expect.objectContaining({ version }));
    expect(stdout).toContain(`foyer module release quiz-night ${version}`);
    const released = await runProgram(dir, ['npm', 'run', 'publish']);
    expect(released).toMatchObject(SUCCESS);
    expect(released.stdout).toContain(`quiz-night ${version} is live`);
    expect(await team.run('release', 'quiz-night', version)).toMatchObject(SUCCESS);
  });

  await site.restart();
  await page.goto('/quiz-night');
  await expect(page.getByRole('heading', { name: 'Round two' })).toBeVisible();
  await expect(page.getByText('A sample picnic')).toBeVisible();
});

test('the scanner team replaces its module and nothing else, and can go back', async ({
  site,
  page,
  folder,
}) => {
  const team = await commandLineOf(site, 'mf-scanner');
  const source = join(ROOT, 'mf-scanner');
  const installed = await readdir(join(source, 'dist'), { recursive: true });
  const before = await hashServedFiles(site);
  expectOneLine(await team.run('publish', source), /already/);

  await cp(source, folder, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  await borrowPackages(folder);
  await edit(join(folder, 'src/door/door-page.tsx'), "t('QR Scanner')", "t('The new door')");
  expect(await team.run('publish', folder, '--version', '2.0.0')).toMatchObject(SUCCESS);
  expect(await readdir(join(folder, 'dist'), { recursive: true })).toEqual(installed);

  const others = (hashes: object) =>
    Object.entries(hashes).filter(([path]) => !path.startsWith('/modules/mf-scanner/'));
  const after = await hashServedFiles(site);
  expect(Object.keys(after)).toContain('/modules/mf-scanner/2.0.0/entry.js');
  expect(others(after)).toEqual(others(before));

  await signIn(page, site.admin);
  async function expectLive(heading: string, status: object) {
    await page.goto('/qrScanner');
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    const { modules } = JSON.parse((await team.run('list', '--json')).stdout);
    expect(modules).toContainEqual(expect.objectContaining({ name: 'mf-scanner', ...status }));
  }
  await expectLive('The new door', { liveVersion: '2.0.0', followsBuiltin: false });

  expect(await team.run('rollback', 'mf-scanner')).toMatchObject(SUCCESS);
  await expectLive('QR Scanner', { liveVersion: installed[0] });

  expect(await team.run('release', 'mf-scanner', '2.0.0')).toMatchObject(SUCCESS);
  expect((await team.run('list')).stdout).toMatch(/^mf-scanner +2\.0\.0 /m);

  expect(await team.run('release', 'mf-scanner', 'builtin')).toMatchObject(SUCCESS);
  await expectLive('QR Scanner', { followsBuiltin: true });
  expect(await hashServedFiles(site)).toEqual(before);

  const canary = await team.run('publish', folder, '--version', '2.0.1', '--canary', '10');
  expect(canary).toMatchObject(SUCCESS);
  expect((await team.run('list')).stdout).toContain('built in, canary 2.0.1 for 10%');
});

test('each refusal reaches the team as one line, and leaves the site as it was', async ({
  site,
  folder,
}) => {
  const team = await commandLineOf(site, 'quiz');
  const dir = join(folder, 'quiz');
  await team.run('create', 'quiz', dir);
  await borrowPackages(dir);
  expect(await runProgram(dir, ['npm', 'run', 'build', '--', '--as', '2'])).toMatchObject(SUCCESS);
  expect(await team.run('publish', dir, '--version', '1')).toMatchObject(SUCCESS);
  const readState = async () => [await hashServedFiles(site), await team.run('list', '--json')];
  const before = await readState();

  expectOneLine(await team.run('publish', dir, '--version', '1'), /already/);
  expectOneLine(await team.run('publish', dir, '--version', '../1'), /cannot be a version/);
  expectOneLine(await team.run('release', 'quiz', '9.9.9'), /9\.9\.9/);
  expectOneLine(await team.run('rollback', 'mf-admin'), /token/);

  for (const [page, cause] of [
    [`export { Confetti as default } from '@foyer-club/shared';`, /Confetti/],
    [`export { createRoot as default } from 'react-dom/client';`, /own copy of react/i],
    ['\nconst = 1;', /home-page\.tsx, line 2: /],
  ] as const) {
    await writeFile(join(dir, 'src/home-page.tsx'), page);
    expectOneLine(await team.run('publish', dir), cause);
  }

  // A built folder is uploaded as it is, which reaches the faults that the kit itself never makes.
  const built = join(dir, 'dist/2');
  const manifest = JSON.parse(await readFile(join(built, 'manifest.json'), 'utf8'));
  const routeWith = (change: object) => ({ routes: [{ ...manifest.routes[0], ...change }] });
  const listing = (path: string) => ({
    files: [...manifest.files, { ...manifest.files[0], path }],
  });
  for (const [change, cause] of [
    [{ contract: 2 }, /contract 2/],
    [routeWith({ path: '/myTickets' }), /\/myTickets.*mf-tickets/],
    [routeWith({ path: '/logIn' }), /\/logIn.*shell/],
    [routeWith({ path: '/api/quiz' }), /\/api.*server/],
    [routeWith({ path: 'quiz', parent: '/games' }), /\/games/],
    [listing('absent.js'), /absent\.js/],
    [listing('../outside.js'), /folder/],
  ] as const) {
    await writeFile(join(built, 'manifest.json'), JSON.stringify({ ...manifest, ...change }));
    expectOneLine(await team.run('publish', built), cause);
  }

  await writeFile(join(built, 'manifest.json'), JSON.stringify(manifest));
  await edit(join(built, 'entry.js'), 'function', 'FUNCTION');
  expectOneLine(await team.run('publish', built), /entry\.js.*hash|hash.*entry\.js/);
  await writeFile(join(built, 'poster.png'), randomBytes(60 * 1024 * 1024));
  expectOneLine(await team.run('publish', built), /50 MB/);

  expect(await readState()).toEqual(before);
});
