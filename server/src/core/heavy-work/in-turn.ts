import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import pLimit from 'p-limit';

const GROWTH_WORTH_A_PAUSE = 16 * 2 ** 20;

const oneAtATime = pLimit(1);
let collectGarbage: (() => void) | undefined;

function heldBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
let leastHeld = 0;

/** V8 sees no hurry in freeing the last turn's buffers, and does not know what this one will need. */
function makeRoom(): void {
  leastHeld = Math.min(leastHeld, heldBytes());
  if (heldBytes() - leastHeld < GROWTH_WORTH_A_PAUSE) return;
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc');
    collectGarbage = runInNewContext('gc') as () => void;
  }
  collectGarbage();
  leastHeld = heldBytes();
}

/**
 * Runs work that needs much memory, one piece at a time in the whole process, so that the peak is
 * that of the largest piece and not the sum. The work must not wait for a client, or for another turn.
 */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return oneAtATime(() => {
    makeRoom();
    return work();
  });
}
