import { useSession } from '@foyer-club/shared';
import { selectSession, usePlatform } from '@foyer-club/shared/host';
import { PRIVATE_PREFIX } from '@foyer-club/shared/internal/rules';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { shallowEqual, useSelector, useStore } from 'react-redux';

const RETRY_MS = 5000;

type Loaded = { HeldScans: ComponentType } | undefined;

/** A visitor's page loads it only on a device where somebody has left an outbox. */
async function loadIfNeeded(isSignedIn: boolean): Promise<Loaded> {
  const isNeeded =
    isSignedIn ||
    (await indexedDB.databases()).some(({ name }) => name === `${PRIVATE_PREFIX}outbox`);
  return isNeeded ? import('./work-offline') : undefined;
}

/** Registers the service worker and, for somebody who is signed in, loads what works offline. */
export function OfflineSupport(): ReactNode {
  const store = useStore();
  const { safe } = usePlatform();
  const { status, user } = useSession();
  const role = status === 'signedIn' ? user?.role : undefined;
  // Each refresh brings a new list, which is mostly the same.
  const rules = useSelector((state) => selectSession(state).userData?.rules, shallowEqual);

  useEffect(() => {
    // Without it the site works as before, only not offline.
    if (navigator.onLine) navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
  }, [role]);

  useEffect(() => {
    if (!role) return;
    let isCurrent = true;
    let stop: (() => void) | undefined;
    const start = (): void =>
      void import('./work-offline').then(
        ({ workOffline }) =>
          (stop = isCurrent ? workOffline(store, role, rules, !safe) : undefined),
        () => isCurrent && setTimeout(start, RETRY_MS),
      );
    start();
    return () => {
      isCurrent = false;
      stop?.();
    };
  }, [store, role, rules, safe]);

  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    loadIfNeeded(role !== undefined).then(
      (found) => found && setLoaded(found),
      () => {},
    );
  }, [role]);

  return loaded && <loaded.HeldScans />;
}
