import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findFoyer } from '../commands/find-foyer.js';

const LAUNCHER = fileURLToPath(new URL('serve-for-parent.js', import.meta.url));
/** The demo's admin has this address too. */
const ADMIN_EMAIL = 'admin@example.edu';

export interface ServerOptions {
  /** With the demo's events, posts and students, which take some seconds to make. */
  isDemo?: boolean;
  /** Where browsers reach it, if through a proxy. */
  publicUrl?: string;
}

export interface SampleServer {
  url: string;
  admin: { email: string; password: string };
  /** Prints what the server says from now on, such as log-in codes. */
  showOutput: () => void;
  stop: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function tryToStart({ isDemo, publicUrl }: ServerOptions): Promise<SampleServer> {
  const foyer = join(findFoyer(), 'bin/foyer.js');
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'foyer-sample-'));
  const password = randomUUID();
  const command = isDemo ? ['demo', '--dir', folder] : ['start'];
  const child = spawn(process.execPath, [LAUNCHER, folder, foyer, ...command], {
    // Neither the environment nor a .env file can point it at a real site's data or mail.
    cwd: folder,
    env: {
      PORT: String(port),
      PUBLIC_URL: publicUrl ?? '',
      DATA_DIR: folder,
      ADMIN_EMAIL,
      ADMIN_PASSWORD: password,
    },
    // Out of reach of Ctrl+C, which would end it before it had removed its folder.
    detached: true,
    windowsHide: true,
  });
  const ended = once(child, 'close').then(() => rm(folder, { recursive: true, force: true }));

  let output = '';
  let hear: (text: string) => unknown;
  await new Promise<void>((resolve, reject) => {
    hear = (text) => (output += text).includes('Foyer is running') && resolve();
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => hear(text));
    ended.then(() => reject(new Error(`The sample site did not start: ${output}`)), reject);
  });
  hear = () => undefined;

  return {
    url: `http://127.0.0.1:${port}`,
    admin: {
      email: ADMIN_EMAIL,
      password: isDemo ? await readFile(join(folder, 'demo-password'), 'utf8') : password,
    },
    showOutput() {
      hear = (text) => process.stdout.write(text);
    },
    stop() {
      child.stdin.destroy();
      return ended;
    },
  };
}

/** Starts a real Foyer in a temporary folder. Neither outlives this process. */
export function startServer(options: ServerOptions = {}): Promise<SampleServer> {
  return tryToStart(options).catch((error: Error) => {
    // Something else took the port while the server was loading.
    if (/Port \d+ is in use/.test(error.message)) return startServer(options);
    throw error;
  });
}
