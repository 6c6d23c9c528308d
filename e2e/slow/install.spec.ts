// The commands of docs/hosting/installing.md, with every install script, on the Node and npm that run this.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as withoutSite } from '@playwright/test';
import { ROOT } from '../../scripts/run.js';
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

// Where no prebuilt SQLite driver can be fetched, an install from git compiles it twice.
test.describe.configure({ timeout: 30 * 60_000 });

const INSTALLS = {
  async 'the tarball'(dir: string) {
    const flags = ['--global', '--allow-scripts=better-sqlite3', `--prefix=${dir}`];
    await npm(dir, 'install', ...flags, await packSite(dir));
    return join(dir, 'bin/foyer');
  },
  async 'a git URL'(dir: string) {
    await writeFile(join(dir, 'package.json'), '{ "allowScripts": { "better-sqlite3": true } }');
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

withoutSite('a global install from git works, or before npm 12 says what to do', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-install-'));
  const flags = ['--global', '--allow-git=all', `--prefix=${dir}`, '--loglevel=error'];
  const { stderr } = await runProgram(dir, ['npm', 'install', ...flags, GIT_URL]);
  const help = await runProgram(dir, [join(dir, 'bin/foyer'), '--help']);
  await rm(dir, { recursive: true, force: true });

  if (parseInt((await npm(ROOT, '--version')).stdout) >= 12) expect(help.code, stderr).toBe(0);
  else expect(stderr).toContain('Install it without --global');
});
