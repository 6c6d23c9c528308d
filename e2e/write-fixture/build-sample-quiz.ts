import { cp, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { create } from 'tar';
import { runProgram } from '../support/command-line';
import { INSTALLED } from '../support/copy-installation';

const SOURCE = fileURLToPath(new URL('sample-quiz', import.meta.url));

/** Checks and builds the sample module with the release's kit, and packs it as `module publish` does. */
export async function buildSampleQuiz(file: string) {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-module-'));
  try {
    await cp(SOURCE, dir, { recursive: true });
    await symlink(join(INSTALLED, 'node_modules'), join(dir, 'node_modules'));
    for (const command of [['tsc'], ['foyer-kit', 'build', '--as', '1.0.0']]) {
      const { code, stdout, stderr } = await runProgram(dir, ['npx', '--no-install', ...command]);
      expect(code, stdout + stderr).toBe(0);
    }
    const cwd = join(dir, 'dist/1.0.0');
    await create({ file, cwd, gzip: true, portable: true }, await readdir(cwd));
  } finally {
    await rm(dir, { recursive: true });
  }
}
