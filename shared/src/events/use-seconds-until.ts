import { use, useCallback, useSyncExternalStore } from 'react';
import { serverNow } from '../api/server-clock';
import { PlatformContext } from '../platform/platform-context';

/** Whole seconds until an instant, never below zero. It reads the server's clock, so a sleeping tab catches up. */
export function useSecondsUntil(instant: string): number {
  const target = Date.parse(instant);
  const drawnAt = use(PlatformContext)?.drawn?.at ?? 0;
  const secondsFrom = (now: number): number => Math.max(0, Math.ceil((target - now) / 1000));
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
  return useSyncExternalStore(
    subscribe,
    () => secondsFrom(serverNow()),
    () => secondsFrom(drawnAt),
  );
}
