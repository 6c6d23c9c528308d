import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';

/** Starts each new route at its top. A first load keeps the browser's own position. */
export function ScrollToTop(): ReactNode {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useLayoutEffect(() => {
    if (shown.current !== pathname) scrollTo({ top: 0, behavior: 'instant' });
    shown.current = pathname;
  }, [pathname]);
  return null;
}
