import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the checkout, and throws if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program, ...args], options = {}) {
  // On Windows npm and npx are batch files, which only a shell runs.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program);
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    ...options,
  });
  if (status !== 0) throw error ?? new Error(`${[program, ...args].join(' ')} failed.`);
}

/** Runs a script's work, and turns a failure into one line and an exit code. */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
