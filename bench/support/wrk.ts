import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const SCRIPT = fileURLToPath(new URL('wrk.lua', import.meta.url));

export interface Request {
  method?: string;
  path: string;
  headers?: Record<string, string>;
  /** Sent as JSON. */
  body?: object;
}

/** Latencies are in milliseconds. */
export interface Load {
  requests: number;
  perSecond: number;
  p50: number;
  p95: number;
  p99: number;
}

export function encode(host: string, { method = 'GET', path, headers, body }: Request): string {
  const json = body ? JSON.stringify(body) : '';
  const content = body && {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(json),
  };
  const lines = Object.entries({ host, ...headers, ...content }).map((pair) => pair.join(': '));
  return [`${method} ${path} HTTP/1.1`, ...lines, '', json].join('\r\n');
}

/**
 * Has each client send the next of `requests` as soon as its last was answered, round and round.
 * Throws unless every answer is a success.
 */
export async function runWrk(
  origin: string,
  requests: Request[],
  { clients, seconds }: { clients: number; seconds: number },
): Promise<Load> {
  const { host, port } = new URL(origin);
  const dir = await mkdtemp(join(tmpdir(), 'foyer-wrk-'));
  try {
    const file = join(dir, 'requests');
    await writeFile(file, requests.map((request) => `${encode(host, request)}\0`).join(''));
    const flags = ['-t1', `-c${clients}`, `-d${seconds}s`, '--timeout=30s', `--script=${SCRIPT}`];
    const { stdout } = await promisify(execFile)('wrk', [
      ...flags,
      ...[`http://127.0.0.1:${port}`, '--', file],
    ]);
    const { failures, ...load } = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
    if (failures > 0) throw new Error(`${failures} requests failed:\n${stdout}`);
    return load;
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
