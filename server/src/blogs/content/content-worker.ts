// An entry of its own in the server's build. `renderInWorker` is its other end.
import { parentPort } from 'node:worker_threads';
import { renderContent } from './render-content';

parentPort?.on('message', (source: string) => {
  try {
    parentPort?.postMessage(renderContent(source));
  } catch (error) {
    // Nesting deeper than the call stack, or more HTML than a post may have.
    if (!(error instanceof RangeError)) throw error;
    parentPort?.postMessage(undefined);
  }
});
parentPort?.postMessage('ready');
