import type { Store } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query/react';
import { refreshSession } from '../session/refresh-session';

let tabs: BroadcastChannel | undefined;

/** Restores the session, and looks again when the network returns or another tab logs in or out. */
export function keepSession(store: Store): void {
  const refresh = (): void => void refreshSession(store);
  tabs = new BroadcastChannel('foyer:session');
  tabs.addEventListener('message', refresh);
  addEventListener('online', refresh);
  setupListeners(store.dispatch);
  refresh();
}

export function tellOtherTabs(): void {
  tabs?.postMessage('changed');
}
