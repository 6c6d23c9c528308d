import { placeReads } from '@foyer-club/shared/host';
import type { BootData } from '@foyer-club/shared/internal/rules';

/** Counted from the request for the page, so it includes the wait for the scripts. */
const FRESH_FOR_MS = 10_000;

/** Lets the replies that came with the page answer its first calls, unless the page is an old one. */
export function acceptReads({ reads }: BootData): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Going back, or restoring a tab, takes the page from the browser's cache whatever its age.
  if (reads && navigation?.type !== 'back_forward') {
    placeReads(reads, performance.timeOrigin + FRESH_FOR_MS);
  }
}
