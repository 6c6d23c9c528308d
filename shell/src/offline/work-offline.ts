// Nothing in the shell imports this entry, yet the shell must hold the one copy for modules.
import '@foyer-club/shared/offline';
import type { createStore } from '@foyer-club/shared/host';
import { keepSendingOutbox, setSiteStored } from '@foyer-club/shared/offline-host';
import type { Role, RuleName } from '@foyer-club/shared/rules';
import { storeSite } from './store-site';

export { HeldScans } from './held-scans';

const RETRY_MS = 20_000;

/** Sends what waits in the outbox, and gets ready for the network to go. Returns a way to stop. */
export function workOffline(
  store: ReturnType<typeof createStore>,
  role: Role,
  rules: readonly RuleName[] | undefined,
  mayStore: boolean,
): () => void {
  const stopSending = keepSendingOutbox(store);
  let isStopped = false;

  function prepare(): void {
    if (isStopped) return;
    storeSite(role, rules).then(
      () => isStopped || setSiteStored(true),
      () => setTimeout(prepare, RETRY_MS),
    );
  }
  // Plain HTTP has no service worker, and so no use for a stored site.
  if (mayStore) void navigator.serviceWorker?.ready.then(prepare);

  return () => {
    isStopped = true;
    setSiteStored(false);
    stopSending();
  };
}
