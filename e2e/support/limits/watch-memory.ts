import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { repeat } from '@foyer-club/server/testing';

const readProc = (path: string) => readFile(`/proc/${path}`, 'utf8').catch(() => '');

const kilobytes = async (pid: number | string, name: string) =>
  Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(await readProc(`${pid}/status`))?.[1] ?? 0);

/** A worker's program code is the server's own, and is counted once. */
async function measureOnLinux(pid: number) {
  let together = await kilobytes(pid, 'VmRSS');
  for (const worker of (await readProc(`${pid}/task/${pid}/children`)).match(/\d+/g) ?? []) {
    // Between fork and exec, a child shows all of its parent's memory.
    if (!(await readProc(`${worker}/cmdline`)).includes('-worker.js')) continue;
    together += await kilobytes(worker, 'RssAnon');
  }
  return Math.max(together, await kilobytes(pid, 'VmHWM'));
}

async function measureWithPs(pid: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return rows.reduce((sum, [id, parent, rss]) => sum + (id === pid || parent === pid ? rss : 0), 0);
}

/** Follows the resident memory of a server and its workers together. */
export function watchMemory(pid: number) {
  let peak = 0;
  const measure = process.platform === 'linux' ? measureOnLinux : measureWithPs;
  async function sample() {
    const now = await measure(pid);
    peak = Math.max(peak, now);
  }
  const { stop } = repeat(sample, 20, console.error);
  return { stop, peakMegabytes: () => sample().then(() => Math.ceil(peak / 1024)) };
}
