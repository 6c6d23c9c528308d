import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.js';
import { commandLineOf } from './support/command-line';
import { walkFromSignUpToDoor } from './support/main-journey';
import { npm, packSite } from './support/package';
import { startSite } from './support/site';
import { expect, test } from './support/test';

test('the packed site, installed outside the checkout, runs the whole journey and takes a module', async ({
  openBrowser,
}) => {
  test.setTimeout(10 * 60_000);
  const dir = await mkdtemp(join(tmpdir(), 'foyer-package-'));
  try {
    await writeFile(join(dir, 'package.json'), '{}');
    // It has no lock file, so this also fails when a dependency's new release drops this Node.
    const flags = ['--ignore-scripts', '--engine-strict', '--prefer-offline'];
    await npm(dir, 'install', ...flags, await packSite(dir));
    const bin = join(dir, 'node_modules/.bin/foyer');
    expect(existsSync(join(dir, 'node_modules/@rspack'))).toBe(false);

    const site = await startSite({}, bin);
    try {
      await walkFromSignUpToDoor(site, openBrowser);
      const { modules } = await site.call(site.admin, 'GET /platform/modules');
      expect(modules.filter(({ isExtra, enabled }) => isExtra && !enabled)).toHaveLength(3);

      const team = await commandLineOf(site, 'quiz', bin);
      const quiz = join(dir, 'quiz');
      expect(await team.run('create', 'quiz', quiz)).toMatchObject({ code: 0 });
      expect(await readdir(join(quiz, 'vendor'))).toHaveLength(3);
      // module-teams.spec.ts installs those three for real.
      await symlink(join(ROOT, 'node_modules'), join(quiz, 'node_modules'), 'junction');
      expect(await team.run('publish', quiz)).toMatchObject({ code: 0 });
    } finally {
      await site.close();
    }
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
});
