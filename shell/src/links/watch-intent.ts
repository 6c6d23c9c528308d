/** A pointer that sweeps over a list, or a held Tab key, stays on no link this long. */
const DWELL_MS = 80;
/** A touch so soon after one that scrolled is the next stroke. */
const STROKE_MS = 1000;

/** Calls `onIntent` with each link that somebody seems about to follow. */
export function watchIntent(onIntent: (link: HTMLAnchorElement) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let scrolledAt = -Infinity;
  const on = (type: string, listener: (event: Event) => void): void =>
    document.addEventListener(type, listener, { capture: true, passive: true });

  function consider({ target }: Event): void {
    const link = target instanceof Element && target.closest('a[href]');
    if (link instanceof HTMLAnchorElement && link.isConnected) onIntent(link);
  }
  const forget = (): void => clearTimeout(timer);
  function dwell(event: Event): void {
    forget();
    timer = setTimeout(consider, DWELL_MS, event);
  }

  on('pointerover', dwell);
  on('focusin', dwell);
  on('pointerout', forget);
  on('click', forget);
  on('pointerdown', (event) => Date.now() - scrolledAt > STROKE_MS && consider(event));
  on('pointercancel', () => {
    forget();
    scrolledAt = Date.now();
  });
}
