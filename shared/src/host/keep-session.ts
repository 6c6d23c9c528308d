import type { Store } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query/react';
import { markHomeScreenApp } from '../session/browser-memory';
import { refreshSession } from '../session/refresh-session';
import { selectSession, signedOut } from '../session/session-slice';
import { wipePrivateData } from './wipe-private-data';

const RETRY_MS = 5000;
const RECHECK_MS = 60_000;
// The page came from the service worker, so the network has already failed to answer once.
const STORED_PAGE_PATIENCE_MS = 2000;

type News = 'loggedIn' | 'loggedOut';

let tabs: BroadcastChannel | undefined;

/** Restores the session, and looks again when the network or the person returns, or another tab logs in or out. */
export function keepSession(store: Store, { isStoredPage = false } = {}): void {
  const refresh = (): void => void refreshSession(store);
  markHomeScreenApp();
  tabs = new BroadcastChannel('foyer:session');
  tabs.addEventListener('message', ({ data }: MessageEvent<News>) => {
    if (data === 'loggedIn') return refresh();
    store.dispatch(signedOut());
    // This tab may have stored something since the other one wiped.
    void wipePrivateData();
  });
  addEventListener('online', refresh);
  let shownAt = Date.now();
  // Somebody who comes back to the tab may have been given a duty meanwhile, or have lost one.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - shownAt < RECHECK_MS) return;
    shownAt = Date.now();
    if (selectSession(store.getState()).userData) refresh();
  });
  // A server that was slow or restarting comes back without any event.
  setInterval(() => selectSession(store.getState()).status === 'offline' && refresh(), RETRY_MS);
  setupListeners(store.dispatch);
  void refreshSession(store, isStoredPage ? STORED_PAGE_PATIENCE_MS : undefined);
}

export function tellOtherTabs(news: News): void {
  tabs?.postMessage(news);
}
