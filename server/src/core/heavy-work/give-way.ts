import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** So that long work still ends on a site that is never quiet. */
const LONGEST_WAIT_MS = 50;
/** The share of a moment that the process must spend on other work to count as busy. */
const BUSY = 0.3;

/**
 * Long work calls this after every few milliseconds, outside any transaction. It returns once the
 * process has had a quiet moment. One turn of the event loop would not do: a request needs several,
 * and would wait for a step of the work in each.
 */
export async function giveWay(): Promise<void> {
  const until = performance.now() + LONGEST_WAIT_MS;
  let isBusy = true;
  while (isBusy && performance.now() < until) {
    const before = performance.eventLoopUtilization();
    await sleep(1);
    isBusy = performance.eventLoopUtilization(before).utilization > BUSY;
  }
}
