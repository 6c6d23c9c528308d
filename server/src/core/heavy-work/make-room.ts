import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const GROWTH_WORTH_A_PAUSE = 16 * 2 ** 20;

let collectGarbage: (() => void) | undefined;

function heldBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
let leastHeld = 0;

/** V8 sees no hurry in freeing the last turn's buffers, and does not know what this one will need. */
export function makeRoom(): void {
  leastHeld = Math.min(leastHeld, heldBytes());
  if (heldBytes() - leastHeld < GROWTH_WORTH_A_PAUSE) return;
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc');
    collectGarbage = runInNewContext('gc') as () => void;
  }
  collectGarbage();
  leastHeld = heldBytes();
}
