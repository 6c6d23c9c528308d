import { useCallback, useSyncExternalStore } from 'react';
import { serverNow } from '../api/server-clock';

/** Whole seconds until an instant, never below zero. It reads the server's clock, so a sleeping tab catches up. */
export function useSecondsUntil(instant: string): number {
  const target = Date.parse(instant);
  const subscribe = useCallback(
    (onTick: () => void) => {
      let timer: number | undefined;
      function tick(): void {
        onTick();
        // It goes on at zero, since a reply may yet show that this device's clock is ahead.
        timer = window.setTimeout(tick, Math.max(0, target - serverNow()) % 1000 || 1000);
      }
      tick();
      return () => clearTimeout(timer);
    },
    [target],
  );
  return useSyncExternalStore(subscribe, () =>
    Math.max(0, Math.ceil((target - serverNow()) / 1000)),
  );
}
