import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../scripts/run.js';
import { walkFromSignUpToDoor } from './support/main-journey';
import { startSite } from './support/site';
import { test } from './support/test';

const SQLITE = 'node_modules/better-sqlite3';
const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd });

test('the packed site, installed outside the checkout, runs the whole journey', async ({
  openBrowser,
}) => {
  test.setTimeout(10 * 60_000);
  const dir = await mkdtemp(join(tmpdir(), 'foyer-package-'));
  try {
    const { stdout } = await npm(
      ROOT,
      'pack',
      '--ignore-scripts',
      '--silent',
      '--pack-destination',
      dir,
    );
    const { version } = JSON.parse(await readFile(join(ROOT, SQLITE, 'package.json'), 'utf8'));
    await writeFile(
      join(dir, 'package.json'),
      JSON.stringify({ overrides: { 'better-sqlite3': version } }),
    );
    await npm(dir, 'install', '--ignore-scripts', '--prefer-offline', `./${stdout.trim()}`);
    // The one install script compiles SQLite, which can take minutes. The checkout has done that.
    await cp(
      join(ROOT, SQLITE, 'build/Release/better_sqlite3.node'),
      join(dir, SQLITE, 'build/Release/better_sqlite3.node'),
    );

    const site = await startSite({}, join(dir, 'node_modules/.bin/foyer'));
    await walkFromSignUpToDoor(site, openBrowser).finally(site.close);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
});
