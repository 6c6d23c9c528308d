import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { megabytesOf } from '../support/memory';
import { get, timeCall, type Call } from './call';
import { compareSizes, type Growth } from './compare-sizes';
import { BIGGEST_EVENT } from './sample-shape';
import type { Pair, SampleSite } from './sample-site';

// A busy spell of the machine can cover two long calls out of three, and miss the short ones between.
const ROUNDS = 11;
// A workbook's directory comes last, so it is whole if that is there.
const WHOLE = { csv: /@example\.edu.*\r\n$/, xlsx: /PK\x05\x06/ }; // eslint-disable-line no-control-regex

export const EXPORTS: Call[] = Object.entries(WHOLE).flatMap(([format, whole]) => [
  get(
    `Export attendees, ${format}`,
    `/api/events/{id}/attendees.${format}`,
    () => [BIGGEST_EVENT],
    whole,
  ),
  get(`Export users, ${format}`, `/api/user/export.${format}`, () => [], whole),
]);

/** One export, watched. Times are in milliseconds. */
export interface Stream {
  time: number;
  firstByte: number;
  /** Of the small requests that were sent one after another meanwhile. */
  longestWait: number;
  /** How far the server's resident memory rose, in megabytes. */
  memoryRise: number;
}

export async function watchExport(sample: SampleSite, call: Call): Promise<Stream> {
  const pid = sample.site.pid();
  // Linux then counts the peak from the present size.
  await writeFile(`/proc/${pid}/clear_refs`, '5');
  const before = await megabytesOf(pid, 'VmHWM');

  let [isDone, longestWait] = [false, 0];
  async function keepAsking(): Promise<void> {
    while (!isDone) {
      longestWait = Math.max(longestWait, (await sample.send('/api/club')).time);
      await sleep(2);
    }
  }
  const [{ time, firstByte }] = await Promise.all([
    call.make(sample).finally(() => (isDone = true)),
    keepAsking(),
  ]);
  return { time, firstByte, longestWait, memoryRise: (await megabytesOf(pid, 'VmHWM')) - before };
}

export type Export = Growth & { stream: Stream };

export async function timeExport(pair: Pair, call: Call): Promise<Export> {
  const growth = await compareSizes(pair, call.name, ROUNDS, (site) => timeCall(site, call));
  return { ...growth, stream: await watchExport(pair.large, call) };
}
