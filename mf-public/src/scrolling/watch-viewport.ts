const SCROLL_THROTTLE_MS = 99;
const RESIZE_DEBOUNCE_MS = 50;

/** Calls `measure` after scrolling, and after the window or the page changes size. Returns how to stop. */
export function watchViewport(measure: () => void): () => void {
  let scrollTimer: number | undefined;
  let resizeTimer: number | undefined;

  function onScroll(): void {
    scrollTimer ??= window.setTimeout(() => {
      scrollTimer = undefined;
      measure();
    }, SCROLL_THROTTLE_MS);
  }
  function onResize(): void {
    clearTimeout(resizeTimer);
    resizeTimer = window.setTimeout(measure, RESIZE_DEBOUNCE_MS);
  }

  const pageSize = new ResizeObserver(onResize);
  pageSize.observe(document.body);
  addEventListener('scroll', onScroll, { passive: true });
  addEventListener('resize', onResize);
  return () => {
    pageSize.disconnect();
    removeEventListener('scroll', onScroll);
    removeEventListener('resize', onResize);
    clearTimeout(scrollTimer);
    clearTimeout(resizeTimer);
  };
}
