import { useCallback, useSyncExternalStore } from 'react';

/** Whole seconds until an instant, never below zero. It reads the clock, so a sleeping tab catches up. */
export function useSecondsUntil(instant: string): number {
  const target = Date.parse(instant);
  const subscribe = useCallback(
    (onTick: () => void) => {
      let timer: number | undefined;
      function tick(): void {
        onTick();
        const left = target - Date.now();
        if (left > 0) timer = window.setTimeout(tick, left % 1000 || 1000);
      }
      tick();
      return () => clearTimeout(timer);
    },
    [target],
  );
  return useSyncExternalStore(subscribe, () =>
    Math.max(0, Math.ceil((target - Date.now()) / 1000)),
  );
}
