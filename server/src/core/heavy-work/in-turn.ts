import { SECOND } from '../durations';
import { refuse } from '../refusals/catalog';
import { makeRoom } from './make-room';

/** A turn that lasts this long is slow, and so is its sender until there is no work left. */
const SLOW = 2 * SECOND;
const MOST_TRIES = 5;

interface Turn {
  sender: string;
  begin: () => void;
  interruption: AbortController;
  isSlow?: boolean;
}

let running: Turn | undefined;
const waiting: Turn[] = [];
const slowSenders = new Set<string>();
/** Senders by their latest turn, oldest first. */
const served = new Set<string>();

const isQuick = ({ sender }: Turn): boolean => !slowSenders.has(sender);

function schedule(): void {
  if (running) {
    if (running.isSlow && waiting.some(isQuick)) running.interruption.abort();
    return;
  }
  const order = [...served];
  const line = waiting.some(isQuick) ? waiting.filter(isQuick) : waiting;
  [running] = line.toSorted((a, b) => order.indexOf(a.sender) - order.indexOf(b.sender));
  if (!running) {
    slowSenders.clear();
    served.clear();
    return;
  }
  waiting.splice(waiting.indexOf(running), 1);
  served.delete(running.sender);
  served.add(running.sender);
  running.begin();
}

function awaitTurn(sender: string): Promise<Turn> {
  return new Promise((resolve) => {
    const turn: Turn = { sender, begin: () => resolve(turn), interruption: new AbortController() };
    waiting.push(turn);
    schedule();
  });
}

/**
 * Runs work that needs much memory, one piece at a time in the whole process, so that the peak is
 * that of the largest piece and not the sum. The work must not wait for a client, or for another turn.
 *
 * Senders take turns. Slow work is told by its signal when somebody else is waiting. If it then throws
 * the signal's reason, as a `workerTask` does, it is run again from the start after them.
 */
export async function inTurn<Result>(
  sender: string,
  work: (interrupted: AbortSignal) => Promise<Result>,
): Promise<Result> {
  let next = awaitTurn(sender);
  for (let tries = 1; ; tries++) {
    const turn = await next;
    const { signal } = turn.interruption;
    const timer = setTimeout(() => {
      turn.isSlow = true;
      slowSenders.add(sender);
      schedule();
    }, SLOW);
    try {
      makeRoom();
      return await work(signal);
    } catch (error) {
      if (!signal.aborted || error !== signal.reason) throw error;
      if (tries === MOST_TRIES) throw refuse('too_busy_for_slow_work');
      next = awaitTurn(sender);
    } finally {
      clearTimeout(timer);
      running = undefined;
      schedule();
    }
  }
}
