import { useSession } from '@foyer-club/shared';
import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('online', onChange);
  addEventListener('offline', onChange);
  return () => {
    removeEventListener('online', onChange);
    removeEventListener('offline', onChange);
  };
}

/** Whether a call to the server is worth making: there is a network, and a token to send. */
export function useHasNetwork(): boolean {
  const { status } = useSession();
  return useSyncExternalStore(subscribe, () => navigator.onLine) && status === 'signedIn';
}
