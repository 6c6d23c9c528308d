import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { createApi } from './api';
import { waitForMail } from './mail';
import { startServer } from './server-process';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** A new site as `foyer start` gives it, with the first admin's sign-in read from what it printed. */
export async function startSite(
  settings: Record<string, string> = {},
  bin?: string,
  launcher?: string[],
) {
  const dataDir = await mkdtemp(join(tmpdir(), 'foyer-e2e-'));
  const env = { DATA_DIR: dataDir, PORT: String(await freePort()), ...settings };
  const url = `http://localhost:${env.PORT}`;
  let server = await startServer(env, bin, launcher);

  const [, email, password] = /Email: +(\S+)\s+Password: +(\S+)/.exec(server.output())!;
  const admin = { email, password };

  return {
    url,
    env,
    dataDir,
    admin,
    ...createApi(url, admin),
    output: () => server.output(),
    server: () => server,
    pid: () => server.pid,
    waitForMail: (to: string, subject: RegExp) => waitForMail(dataDir, to, subject),
    /** Stops the server, runs `meanwhile`, and starts it on the same data and port. */
    async restart(meanwhile?: () => Promise<unknown>) {
      await server.stop();
      await meanwhile?.();
      server = await startServer(env, bin, launcher);
    },
    async close() {
      await server.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
