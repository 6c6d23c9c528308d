import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { megabytesOf } from '../support/memory';
import { get, timeCall, type Call, type Timing } from './call';
import { BIGGEST_EVENT } from './sample-shape';
import type { Pair, SampleSite } from './sample-site';

const PER_ROW = { perRow: true };
// A workbook's directory comes last, so it is whole if that is there.
const WHOLE = { csv: /@example\.edu.*\r\n$/, xlsx: /PK\x05\x06/ }; // eslint-disable-line no-control-regex

export const EXPORTS: Call[] = Object.entries(WHOLE).flatMap(([format, whole]) => [
  get(
    `Export attendees, ${format}`,
    `/api/events/{id}/attendees.${format}`,
    () => [BIGGEST_EVENT],
    whole,
    PER_ROW,
  ),
  get(`Export users, ${format}`, `/api/user/export.${format}`, () => [], whole, PER_ROW),
]);

/** One export, watched. Times are in milliseconds. */
export interface Stream {
  time: number;
  firstByte: number;
  /** Of the small requests that were sent one after another meanwhile. */
  longestWait: number;
  /** How far the server's resident memory rose, in megabytes. */
  growth: number;
}

async function watch(sample: SampleSite, call: Call): Promise<Stream> {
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
  return { time, firstByte, longestWait, growth: (await megabytesOf(pid, 'VmHWM')) - before };
}

export type Export = Timing & { stream: Stream };

export async function timeExport(pair: Pair, call: Call): Promise<Export> {
  const timing = await timeCall(pair, call);
  return { ...timing, stream: await watch(pair.large, call) };
}
