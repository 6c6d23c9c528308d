// Runs in every page that the development proxy serves, whether or not it loads a watched module.
import type { DevStatus, SampleScene } from '../src/dev/dev-status';
import { showNotices, showProblems } from './problems';
import { showSampleBar } from './sample-bar';

const { events = '', generation, sample } = document.currentScript?.dataset ?? {};
let source: EventSource | undefined;

function receive({ data }: MessageEvent<string>): void {
  const status = JSON.parse(data) as DevStatus;
  if (status.generation !== generation) return location.reload();
  showProblems(status.problems);
  showNotices(status.notices, status.generation);
  if (status.problems.length === 0)
    dispatchEvent(new CustomEvent('foyer-built', { detail: status.hashes }));
}

/** A browser allows six connections to a host, so a hidden tab gives its own up. */
function listenWhileVisible(): void {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(events);
  source.onmessage = receive;
}

if (sample) showSampleBar(JSON.parse(decodeURIComponent(sample)) as SampleScene);
listenWhileVisible();
document.addEventListener('visibilitychange', listenWhileVisible);

// A production site that once ran at this address may have left a worker, which would serve old files.
void navigator.serviceWorker?.getRegistration().then((worker) => worker?.unregister());
// The proxy would refuse a new one, and the browser log that on every page.
if (navigator.serviceWorker)
  navigator.serviceWorker.register = () => Promise.reject(new Error('Not in development.'));
