// V8 sizes its heap for the machine, and a busy server's garbage then outweighs its data. Its flags
// for a fixed size work only on Node's own command line, which `foyer` does not control.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MOST_YOUNG_BYTES = 16 * 2 ** 20;

const youngBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_size;

/** Call it before loading the server, and what it returns once that is serving. */
export function keepHeapSmall() {
  let factor;
  function growYoungBy(next) {
    if (next !== factor) setFlagsFromString(`--semi-space-growth-factor=${(factor = next)}`);
  }

  setFlagsFromString('--heap-growing-percent=20');
  // Loading gives no pause in which to stop the growth, so none is allowed until afterwards.
  growYoungBy(1);
  const steer = () => growYoungBy(youngBytes() < MOST_YOUNG_BYTES * 0.75 ? 2 : 1);
  return () => new PerformanceObserver(steer).observe({ type: 'gc' });
}
