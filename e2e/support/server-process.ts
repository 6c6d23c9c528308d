import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** The command under test: the checkout's, unless FOYER_BIN names an installed one. */
export const FOYER_BIN =
  process.env.FOYER_BIN ?? fileURLToPath(new URL('../../bin/foyer.js', import.meta.url));

/**
 * Runs `foyer start`, and resolves once it serves. Of the environment it sees only `env` and PATH.
 * A `launcher` is a command that sets something up and then becomes the server.
 */
export async function startServer(
  env: Record<string, string>,
  bin = FOYER_BIN,
  launcher: string[] = [],
) {
  const [program, ...args] = [...launcher, process.execPath, bin, 'start'];
  const child = spawn(program, args, {
    cwd: env.DATA_DIR,
    env: { PATH: process.env.PATH, ...env },
  });
  const exited = once(child, 'close');
  let output = '';

  await new Promise<void>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output += chunk;
      if (output.includes('Foyer is running')) resolve();
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    child.on('close', () => reject(new Error(`The server did not start:\n${output}`)));
  });

  return {
    output: () => output,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    /** Once it has ended. Null if a signal ended it. */
    exitCode: async () => (await exited)[0] as number | null,
    pid: child.pid!,
    async stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      await exited;
    },
  };
}
