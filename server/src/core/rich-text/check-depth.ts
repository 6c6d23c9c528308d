import { refuse } from '../refusals/catalog';

// The parsers' time grows with the square of the depth. This leaves room for a long post whose
// every paragraph leaves a few tags open.
const DEEPEST = 10_000;

/** Refuses a post as soon as it has too many elements open at once. */
export function checkDepth(depth: number): void {
  if (depth <= DEEPEST) return;
  throw refuse('content_too_deep', { most: DEEPEST }).at('content');
}
