import { SECOND } from '../../core/durations';
import type { Site } from '../../core/site';

/** A Ctrl-C reaches both npm and the server, and npm passes its own on. */
const ECHO_TIME = SECOND;

function giveUp(why: string): never {
  console.error(`foyer: Stopped with work unfinished: ${why}.`);
  process.exit(1);
}

/** Runs `stop` at the first signal. A second signal, or too long a wait, ends the process at once. */
export function stopOnSignal({ settings, print }: Site, stop: () => Promise<void>): void {
  const { DRAIN_SECONDS } = settings;
  let first: { signal: string; at: number } | undefined;

  function onSignal(signal: string): void {
    if (signal === first?.signal && performance.now() - first.at < ECHO_TIME) return;
    if (first) giveUp('a second signal came');
    first = { signal, at: performance.now() };
    print('Foyer is finishing its work, and will then stop.');
    setTimeout(giveUp, DRAIN_SECONDS * SECOND, `DRAIN_SECONDS (${DRAIN_SECONDS}) ran out`).unref();
    stop().catch((error: Error) => giveUp(error.message));
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onSignal);
}
