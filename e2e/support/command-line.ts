import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FOYER_BIN } from './server-process';
import type { Site } from './site';

/** Runs a program to its end, whatever its exit code. */
export async function runProgram(cwd: string, [program, ...args]: string[], env = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env } });
  const { code = 0, stdout, stderr } = await running.catch((failure) => failure);
  return { code, stdout: stdout as string, stderr: stderr as string };
}

/** `foyer module …` as a team runs it, with a token for `name` from `foyer token create`. */
export async function commandLineOf(site: Site, name: string, bin = FOYER_BIN) {
  const foyer = [process.execPath, bin];
  const { stdout } = await runProgram(site.dataDir, [...foyer, 'token', 'create', name], site.env);
  const env = { FOYER_URL: site.url, FOYER_TOKEN: stdout.trim() };
  return {
    env,
    run: (...args: string[]) => runProgram(site.dataDir, [...foyer, 'module', ...args], env),
  };
}
