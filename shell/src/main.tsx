import '@foyer-club/shared/styles.css';
import './opening/first-screen.css';
import { createStore, keepLanguage, keepSession } from '@foyer-club/shared/host';
import { BOOT_DATA_ID, type BootData } from '@foyer-club/shared/internal/rules';
import { startTransition, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { App, routesOf } from './app';
import { speakPageLanguage } from './language/speak-page-language';
import { fetchAhead, readyListedPages } from './links/fetch-ahead';
import { watchIntent } from './links/watch-intent';
import { LoadError } from './modules/load-error';
import { unlessStalled } from './modules/unless-stalled';
import { acceptReads } from './opening/accept-reads';
import { withReplies } from './opening/drawn-replies';
import { leaveShortAddress } from './opening/leave-short-address';
import { loadFirstPage } from './opening/load-first-page';
import { holdPlace } from './routes/hold-place';
import { surviveTranslation } from './translation/survive-translation';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found)
    throw new Error(`The page has no #${id}. The shell runs in the page that the server writes.`);
  return found;
}

/** A module that does not arrive is no mismatch, and its route reports it. */
function onRecoverableError(error: unknown): void {
  if (!((error as Error).cause instanceof LoadError)) reportError(error);
}

const boot = JSON.parse(element(BOOT_DATA_ID).textContent) as BootData;
boot.drawn &&= withReplies(boot.drawn, boot);
const store = createStore(boot.drawn);
keepSession(store, { isStoredPage: boot.stored });
acceptReads(boot);
leaveShortAddress();

const router = createBrowserRouter(
  routesOf(boot),
  // The browser has placed the page that the server wrote, and the router must not scroll it.
  { hydrationData: {} },
);
holdPlace(router);
watchIntent((link) => fetchAhead(link, router, store));
surviveTranslation();
const container = element('root');
const app = (
  <StrictMode>
    <App boot={boot} router={router} store={store} />
  </StrictMode>
);
const hasFirstScreen = container.hasChildNodes();
let root: Root | undefined;
let isLeaving = false;
keepLanguage(store, boot, () => {
  // The page that a log-in leads to must not show in the language that is being left.
  isLeaving = true;
  root?.unmount();
  location.reload();
});

async function start(): Promise<void> {
  const words = speakPageLanguage(boot);
  // Without its catalog the shell still works, in English words.
  const hasWords = await (
    boot.language ? unlessStalled(words, `${location.origin}/assets/`) : words
  ).then(
    () => true,
    () => false,
  );
  if (hasFirstScreen) await loadFirstPage(router);
  if (isLeaving) return;
  if (boot.drawn && hasWords)
    return startTransition(() => void (root = hydrateRoot(container, app, { onRecoverableError })));
  // Effects then run at once, so the placed reads are in the first frame, and no loading state is.
  flushSync(() => (root = createRoot(container)).render(app));
}
// Once the page has had the network to itself.
void start().then(() => setTimeout(readyListedPages, 2000, router));
