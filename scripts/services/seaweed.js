import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from '../free-port.js';

const LONGEST_START = 60_000;
const PARTS = ['master', 'volume', 'filer', 's3'];

function findWeed() {
  const found = process.env.PATH.split(delimiter)
    .map((dir) => join(dir, 'weed'))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    "SeaweedFS's `weed` is not on PATH. Install it (`micromamba install -c conda-forge seaweedfs`), or set the TEST_S3_* variables.",
  );
}

async function choosePorts() {
  const names = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await freePort()])));
}

/** For its first 15 seconds, SeaweedFS answers and yet stores at most one file. */
async function canStore({ S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }) {
  const s3 = new AwsClient({
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
    service: 's3',
    retries: 0,
  });
  const put = (path, body) =>
    s3.fetch(`${S3_ENDPOINT}/${path}`, { method: 'PUT', body, signal: AbortSignal.timeout(500) });
  await put('ready');
  return (await put('ready/first', 'probe')).ok && (await put('ready/second', 'probe')).ok;
}

/** Starts a throw-away S3 server on loopback. `stop` and `start` keep its data, port and key. */
export async function startSeaweed() {
  const weed = findWeed();
  const dir = mkdtempSync(join(tmpdir(), 'foyer-s3-'));
  const ports = await choosePorts();
  const key = { accessKey: 'foyer', secretKey: randomBytes(20).toString('hex') };
  const identities = [{ name: 'foyer', credentials: [key], actions: ['Admin'] }];
  writeFileSync(join(dir, 's3.json'), JSON.stringify({ identities }));
  const log = openSync(join(dir, 'log'), 'a');

  const flags = Object.entries({
    ...ports,
    dir,
    ip: '127.0.0.1',
    s3: true,
    's3.config': join(dir, 's3.json'),
    's3.port.iceberg': 0,
    's3.localSocket': join(dir, 's3.sock'),
    'filer.localSocket': join(dir, 'filer.sock'),
    'master.telemetry': false,
    // Alone, it need not wait for an election.
    'master.peers': 'none',
    // Each bucket takes a volume of its own.
    'master.volumeSizeLimitMB': 128,
    'volume.max': 1000,
    'volume.minFreeSpace': '100MiB',
  }).map(([name, value]) => `-${name}=${value}`);

  let child;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const server = {
    /** Every setting but the bucket's name. */
    env: {
      S3_ENDPOINT: `http://127.0.0.1:${ports['s3.port']}`,
      S3_ACCESS_KEY_ID: key.accessKey,
      S3_SECRET_ACCESS_KEY: key.secretKey,
    },
    async start() {
      child = spawn(weed, ['-logtostderr', 'server', ...flags], {
        cwd: dir,
        env: { HOME: dir, WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' },
        stdio: ['ignore', log, log],
      });
      const deadline = Date.now() + LONGEST_START;
      while (!(await canStore(server.env).catch(() => false))) {
        if (!isRunning() || Date.now() > deadline) {
          const said = readFileSync(join(dir, 'log'), 'utf8').slice(-2000);
          throw new Error(`SeaweedFS did not start:\n${said}`);
        }
        await sleep(100);
      }
    },
    async stop() {
      if (!isRunning()) return;
      child.kill('SIGKILL');
      await once(child, 'exit');
      for (const part of PARTS) {
        rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`, { force: true });
      }
    },
    async close() {
      await server.stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };

  try {
    await server.start();
  } catch (error) {
    await server.close();
    throw error;
  }
  return server;
}
