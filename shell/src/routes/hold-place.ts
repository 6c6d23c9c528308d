import type { DataRouter } from 'react-router';

const LONGEST_HOLD_MS = 5000;
const VISITOR_MOVES = ['wheel', 'pointerdown', 'keydown'];

/**
 * The router scrolls once after Back, when the page may still be too short. This returns to that place
 * each time the page grows, until the visitor takes over.
 */
export function holdPlace(router: DataRouter): void {
  let shown = router.state.location;
  let release: (() => void) | undefined;
  for (const move of VISITOR_MOVES) addEventListener(move, () => release?.(), { passive: true });

  router.subscribe(({ location, restoreScrollPosition: top }) => {
    if (location === shown) return;
    const isOtherPage = location.pathname !== shown.pathname;
    shown = location;
    release?.();
    if (!isOtherPage || !top) return;

    const growth = new ResizeObserver(() => scrollTo(0, top));
    growth.observe(document.body);
    release = () => growth.disconnect();
    setTimeout(release, LONGEST_HOLD_MS);
  });
}
