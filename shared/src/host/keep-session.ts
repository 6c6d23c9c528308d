import type { Store } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query/react';
import { refreshSession } from '../session/refresh-session';
import { selectSession } from '../session/session-slice';

const RETRY_MS = 5000;

let tabs: BroadcastChannel | undefined;

/** Restores the session, and looks again when the network returns or another tab logs in or out. */
export function keepSession(store: Store): void {
  const refresh = (): void => void refreshSession(store);
  tabs = new BroadcastChannel('foyer:session');
  tabs.addEventListener('message', refresh);
  addEventListener('online', refresh);
  // A server that was slow or restarting comes back without any event.
  setInterval(() => selectSession(store.getState()).status === 'offline' && refresh(), RETRY_MS);
  setupListeners(store.dispatch);
  refresh();
}

export function tellOtherTabs(): void {
  tabs?.postMessage('changed');
}
