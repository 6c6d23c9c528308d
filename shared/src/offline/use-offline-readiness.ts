import { useEffect, useState, useSyncExternalStore } from 'react';
import { usePlatform } from '../platform/platform-context';
import { useSession } from '../session/use-session';
import { needSiteOffline } from './need-site';

/** How far a page can rely on this browser without a network. */
export interface OfflineReadiness {
  /** Whether the offline routes would open now, after a reload too. */
  opensOffline: boolean;
  /** Whether the browser has agreed not to clear what is stored. Safari otherwise does after a week unused. */
  isKept: boolean;
}

const listeners = new Set<() => void>();
let isSiteStored = false;

export function setSiteStored(isStored: boolean): void {
  isSiteStored = isStored;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** It also asks the browser to keep the site's storage. Firefox asks the person, so call it where that makes sense. */
export function useOfflineReadiness(): OfflineReadiness {
  const isStored = useSyncExternalStore(subscribe, () => isSiteStored);
  const { stored = false } = usePlatform();
  const { status } = useSession();
  const [isKept, setIsKept] = useState(false);

  useEffect(() => {
    needSiteOffline();
    // Plain HTTP has no `storage`.
    navigator.storage?.persist().then(setIsKept, () => undefined);
  }, []);

  return { opensOffline: isStored || (stored && status === 'offline'), isKept };
}
