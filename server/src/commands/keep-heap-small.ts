import { setFlagsFromString } from 'node:v8';

/**
 * On a large machine, V8 lets garbage grow to several times the live heap before it collects any.
 * A flag on the command line would not reach `node bin/foyer.js`.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
