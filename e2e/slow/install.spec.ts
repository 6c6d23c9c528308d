// The documented ways to install, on the Node and npm that run this.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as withoutSite } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { ROOT } from '../../scripts/run.js';
import { bareMachine } from '../support/bare-machine';
import { runProgram } from '../support/command-line';
import { walkFromSignUpToDoor } from '../support/main-journey';
import { npm, packSite } from '../support/package';
import { startSite } from '../support/site';
import { expect, test as base } from '../support/test';

const GIT_URL = `git+${pathToFileURL(ROOT).href}`;

const test = base.extend<{ install: { into(dir: string): Promise<string> } }>({
  install: [undefined, { option: true }],
  site: async ({ install }, use) => {
    const dir = await mkdtemp(join(tmpdir(), 'foyer-install-'));
    const site = await startSite({}, await install.into(dir));
    await use(site);
    await site.close();
    await rm(dir, { recursive: true, force: true });
  },
});

test.describe.configure({ timeout: 20 * 60_000 });

const INSTALLS = {
  async 'the tarball with no compiler or install script'(dir: string) {
    const install = ['npm', 'install', '--global', `--prefix=${dir}`, await packSite(dir)];
    const { code, stderr } = await runProgram(dir, install, await bareMachine(dir));
    expect(code, stderr).toBe(0);
    return join(dir, 'bin/foyer');
  },
  async 'a git URL'(dir: string) {
    await writeFile(join(dir, 'package.json'), '{}');
    await npm(dir, 'install', '--allow-git=all', GIT_URL);
    return join(dir, 'node_modules/.bin/foyer');
  },
};

for (const [source, into] of Object.entries(INSTALLS)) {
  test.describe(() => {
    test.use({ install: { into } });
    test(`installed from ${source} on Node ${process.version}, the site runs the whole journey`, ({
      site,
      openBrowser,
    }) => walkFromSignUpToDoor(site, openBrowser));
  });
}

withoutSite(
  `a fresh clone serves on Node ${process.version}, with no compiler or install script`,
  async ({ page }) => {
    const dir = await mkdtemp(join(tmpdir(), 'foyer-clone-'));
    await runProgram(dir, ['git', 'clone', ROOT, 'foyer']);
    const env = { ...process.env, ...(await bareMachine(dir)), PORT: String(await freePort()) };
    // In a group of its own, so that one signal reaches both npm and the server.
    const start = spawn('npm', ['start'], { cwd: join(dir, 'foyer'), env, detached: true });
    const ended = once(start, 'close');
    try {
      let output = '';
      const running = new Promise((resolve) => {
        for (const stream of [start.stdout, start.stderr]) {
          stream.on(
            'data',
            (chunk) => (output += chunk).includes('Foyer is running') && resolve(0),
          );
        }
      });
      await Promise.race([running, ended]);
      expect(output).toContain('Foyer is running');

      await page.goto(`http://localhost:${env.PORT}/blogs`);
      await expect(page.getByRole('heading', { level: 1, name: /blog/i })).toBeVisible();
    } finally {
      if (start.exitCode === null) process.kill(-start.pid!, 'SIGKILL');
      await ended;
      await rm(dir, { recursive: true, force: true });
    }
  },
);

withoutSite('a global install from git works, or before npm 12 says what to do', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-install-'));
  const flags = ['--global', '--allow-git=all', `--prefix=${dir}`, '--loglevel=error'];
  const { stderr } = await runProgram(dir, ['npm', 'install', ...flags, GIT_URL]);
  const help = await runProgram(dir, [join(dir, 'bin/foyer'), '--help']);
  await rm(dir, { recursive: true, force: true });

  if (parseInt((await npm(ROOT, '--version')).stdout) >= 12) expect(help.code, stderr).toBe(0);
  else expect(stderr).toContain('Install it without --global');
});
