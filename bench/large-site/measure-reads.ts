import { RECORD_EXPORTS } from '../records/export-calls';
import { RECORD_CALLS } from '../records/record-calls';
import { figure, markdownTable, times, timesUpTo, type Result } from '../support/report';
import { interleave, median, worstOf } from '../support/statistics';
import { get, timeCall, type Call } from './call';
import { checkCoverage } from './check-coverage';
import { DOOR_LISTS } from './door-calls';
import { EXPORTS } from './exports';
import { LIST_CALLS } from './list-calls';
import type { SampleSite } from './sample-site';

const ROUNDS = 21;
const MOST = 100;

const READS = [...LIST_CALLS, ...DOOR_LISTS];
const HEALTH = get('Health check', '/api/health', () => [], /"ok"/);

async function timeRepeatedly(site: SampleSite, call: Call): Promise<number[]> {
  return (await interleave(ROUNDS, { call: () => timeCall(site, call) })).call;
}

/** Every list, search and count of a site, against its health check. */
export async function measureReads(site: SampleSite, where: string): Promise<Result> {
  await checkCoverage(
    site.send,
    [HEALTH, ...READS, ...EXPORTS, ...RECORD_CALLS, ...RECORD_EXPORTS].map(({ route }) => route),
  );
  return compareWithHealth(site, READS, where);
}

export async function compareWithHealth(
  site: SampleSite,
  calls: Call[],
  where: string,
): Promise<Result> {
  const checks: number[] = [];
  const timings: { name: string; time: number }[] = [];
  for (const call of calls) {
    // In a row of their own: straight after a heavy call a check is slower, and would flatter it.
    checks.push(...(await timeRepeatedly(site, HEALTH)));
    timings.push({ name: call.name, time: median(await timeRepeatedly(site, call)) });
  }

  const health = median(checks);
  const reads = timings.map((timing) => ({ ...timing, ratio: timing.time / health }));
  const worst = worstOf(reads);
  const within = reads.filter(({ ratio }) => ratio <= MOST).length;
  return {
    measured: `${times(worst.ratio)} at worst`,
    figures: `${within} of ${reads.length} calls within ${MOST}×. ${worst.name}: ${figure(worst.time, 1)} against ${figure(health, 2)} ms`,
    met: worst.ratio <= MOST,
    details: markdownTable([
      [`Call, ${where}`, 'Large, ms', 'Against the health check'],
      ...reads.map(({ name, time, ratio }) => [name, figure(time, 2), timesUpTo(ratio, MOST)]),
    ]),
  };
}
