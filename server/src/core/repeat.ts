import { setTimeout as sleep } from 'node:timers/promises';

export interface Stoppable {
  /** Resolves once the work in hand is done. */
  stop(): Promise<void>;
}

/** Runs `work` now and again after each `pause`, never two at once, until stopped. */
export function repeat(
  work: (stopping: AbortSignal) => Promise<void>,
  pause: number,
  onError: (error: unknown) => void,
): Stoppable {
  const controller = new AbortController();
  const { signal } = controller;
  const finished = (async () => {
    while (!signal.aborted) {
      await work(signal).catch(onError);
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  })();
  return {
    stop() {
      controller.abort();
      return finished;
    },
  };
}
