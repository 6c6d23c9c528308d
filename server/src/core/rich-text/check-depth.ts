import { Refusal } from '../refusal';

// The parsers' time grows with the square of the depth. This leaves room for a long post whose
// every paragraph leaves a few tags open.
const DEEPEST = 10_000;

/** Refuses a post as soon as it has too many elements open at once. */
export function checkDepth(depth: number): void {
  if (depth <= DEEPEST) return;
  throw Refusal.ofField(
    'content',
    `The content nests HTML more than ${DEEPEST.toLocaleString('en')} deep. Look for tags that are never closed.`,
  );
}
