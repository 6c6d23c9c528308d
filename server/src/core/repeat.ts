import { setTimeout as sleep } from 'node:timers/promises';

export interface Stoppable {
  /** Resolves once the work in hand is done. */
  stop(): Promise<void>;
}

export interface Repeating extends Stoppable {
  /** Ends the pause. During a run, it makes another follow at once. */
  wake: () => void;
}

/** Runs `work` now, and again after as many milliseconds as it gives, until stopped. */
export function repeat(work: (stopping: AbortSignal) => Promise<number>): Repeating {
  const stopping = new AbortController();
  let alarm = new AbortController();
  const finished = (async () => {
    while (!stopping.signal.aborted) {
      alarm = new AbortController();
      const pause = await work(stopping.signal);
      await sleep(Math.max(pause, 0), undefined, { signal: alarm.signal }).catch(() => undefined);
    }
  })();
  return {
    wake: () => alarm.abort(),
    stop() {
      stopping.abort();
      alarm.abort();
      return finished;
    },
  };
}
