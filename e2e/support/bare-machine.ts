import { execFileSync } from 'node:child_process';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';

const PROGRAMS = ['node', 'npm', 'npx', 'sh', 'git'];

/** An environment with no compiler on its PATH, where npm runs no install script and fails on an engine warning. */
export async function bareMachine(dir: string) {
  const PATH = join(dir, 'programs');
  await mkdir(PATH);
  for (const program of PROGRAMS) {
    await symlink(
      execFileSync('which', [program], { encoding: 'utf8' }).trim(),
      join(PATH, program),
    );
  }
  return { PATH, npm_config_ignore_scripts: 'true', npm_config_engine_strict: 'true' };
}
