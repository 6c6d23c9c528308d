import '@foyer-club/shared/styles.css';
import { createStore, keepSession } from '@foyer-club/shared/host';
import { BOOT_DATA_ID, type BootData } from '@foyer-club/shared/rules';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found)
    throw new Error(`The page has no #${id}. The shell runs in the page that the server writes.`);
  return found;
}

const boot = JSON.parse(element(BOOT_DATA_ID).textContent) as BootData;
const store = createStore();
keepSession(store, { isStoredPage: boot.stored });

createRoot(element('root')).render(
  <StrictMode>
    <App boot={boot} store={store} />
  </StrictMode>,
);
