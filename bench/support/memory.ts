import { readFile } from 'node:fs/promises';

/** A process's resident size now (`VmRSS`) or at its peak (`VmHWM`), as Linux counts it. */
export async function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM'): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) * 1024) / 1e6;
}
