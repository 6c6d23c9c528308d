import type { ReactNode } from 'react';
import { ScrollRestoration, useLocation, type Location } from 'react-router';

/** A new page starts at its top, and Back returns to the place that was left. */
export function PageScroll(): ReactNode {
  const shown = useLocation();

  function placeOf({ pathname, key }: Location): string {
    // A filter or a dialog changes only the query, and that leaves the page where it is.
    const visit = pathname === shown.pathname ? shown.key : key;
    // The first address of every page load has the same key.
    return visit === 'default' ? String(performance.timeOrigin) : visit;
  }

  return <ScrollRestoration getKey={placeOf} />;
}
