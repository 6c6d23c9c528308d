import { useEffect } from 'react';
import { usePageVisible } from '../camera/use-page-visible';

/** Keeps the screen on. A browser drops the lock of a hidden page, so it is taken again. */
export function useWakeLock(): void {
  const isVisible = usePageVisible();

  useEffect(() => {
    if (!isVisible) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;

    function take(): void {
      // Safari refuses before the first touch, and any phone may on a low battery.
      lock = navigator.wakeLock?.request('screen').catch(() => {
        addEventListener('click', take, { once: true });
        return undefined;
      });
    }

    take();
    return () =>
      void lock?.then((taken) => {
        removeEventListener('click', take);
        return taken?.release();
      });
  }, [isVisible]);
}
