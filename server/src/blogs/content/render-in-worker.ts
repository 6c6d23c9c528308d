// Some texts take a Markdown or HTML parser minutes and gigabytes, so none is parsed on the
// thread that answers requests.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { MINUTE, SECOND } from '../../durations';
import { Refusal } from '../../http/refusal';
import { INSTALL_DIR } from '../../install-dir';
import type { RenderedContent } from '../tables';

const WORKER_FILE = join(INSTALL_DIR, 'server/dist/content-worker.js');
const GAVE_UP = ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'];

let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

const tooIntricate = (): Refusal =>
  Refusal.ofField(
    'content',
    'The content is too intricate to format. Look for very deep nesting, or long runs of symbols such as * or [.',
  );

async function startWorker(): Promise<Worker> {
  const started = new Worker(WORKER_FILE, { resourceLimits: { maxOldGenerationSizeMb: 192 } });
  // It says when it has loaded, so that loading does not count against a post's time.
  await once(started, 'message');
  started.unref();
  // A worker that was given up on may still run out of memory while it is being stopped.
  return started.on('error', () => undefined);
}

function stopWorker(): void {
  void worker?.terminate();
  worker = undefined;
}

async function render(source: string, timeLimit: number): Promise<RenderedContent> {
  clearTimeout(idleTimer);
  worker ??= await startWorker();
  try {
    worker.postMessage(source);
    const signal = AbortSignal.timeout(timeLimit);
    const [rendered] = (await once(worker, 'message', { signal })) as [RenderedContent?];
    if (!rendered) throw tooIntricate();
    idleTimer = setTimeout(stopWorker, MINUTE).unref();
    return rendered;
  } catch (error) {
    stopWorker();
    throw GAVE_UP.includes(String((error as NodeJS.ErrnoException).code)) ? tooIntricate() : error;
  }
}

/** Renders a post's source, one post at a time, and refuses one that takes too long or too much. */
export function renderInWorker(source: string, timeLimit = 8 * SECOND): Promise<RenderedContent> {
  const rendering = queue.then(() => render(source, timeLimit));
  queue = rendering.catch(() => undefined);
  return rendering;
}
