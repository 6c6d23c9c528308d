import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { MINUTE } from '../durations';
import { Refusal } from '../http/refusal';
import { INSTALL_DIR } from '../install-dir';
import type { Answer } from './answer-tasks';

const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 12 };
/** A worker that has grown past this is stopped, which is what gives its memory back at once. */
const MOST_IDLE_BYTES = 32 * 2 ** 20;
const GAVE_UP = ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'];

/** The worker that was used last, kept for a next task of its kind. */
let idle: { file: string; worker: Worker; timer: NodeJS.Timeout } | undefined;

async function takeWorker(file: string): Promise<Worker> {
  const kept = idle;
  idle = undefined;
  clearTimeout(kept?.timer);
  if (kept?.file === file) return kept.worker;
  await kept?.worker.terminate();

  const worker = new Worker(join(INSTALL_DIR, 'server/dist', file), {
    resourceLimits: RESOURCE_LIMITS,
  });
  // It says when it has loaded, so that loading does not count against a task's time.
  await once(worker, 'message');
  worker.unref();
  // A worker that was given up on may still run out of memory while it is being stopped.
  return worker.on('error', () => undefined);
}

function keepWorker(file: string, worker: Worker): void {
  const stop = (): void => {
    idle = undefined;
    void worker.terminate();
  };
  idle = { file, worker, timer: setTimeout(stop, MINUTE).unref() };
}

/**
 * Some inputs take a parser minutes and gigabytes, so they are parsed on a thread whose time and
 * memory are capped. `file` is an entry of the server's build that calls `answerTasks`. Run the
 * task inside `inTurn`.
 */
export function workerTask<Input, Output>(
  file: string,
  tooMuch: () => Refusal,
): (input: Input, timeLimit: number) => Promise<Output> {
  return async (input, timeLimit) => {
    const worker = await takeWorker(file);
    worker.postMessage(input);
    const answering = once(worker, 'message', { signal: AbortSignal.timeout(timeLimit) });
    const [{ output, refusal, heldBytes }] = (await answering.catch(
      async (error: NodeJS.ErrnoException) => {
        await worker.terminate();
        throw GAVE_UP.includes(String(error.code)) ? tooMuch() : error;
      },
    )) as [Answer<Output>];

    if (heldBytes > MOST_IDLE_BYTES) await worker.terminate();
    else keepWorker(file, worker);
    if (refusal) throw new Refusal(refusal.status, refusal.message, refusal.errors);
    if (output === undefined) throw tooMuch();
    return output;
  };
}
