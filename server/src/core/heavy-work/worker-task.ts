import type { Serializable } from 'node:child_process';
import { MINUTE } from '../durations';
import { Refusal } from '../refusal';
import type { Answer } from './answer-tasks';
import { startWorker, type WorkerProcess } from './worker-process';

/** A worker that has grown past this is stopped, which is what gives its memory back. */
const MOST_IDLE_BYTES = 100 * 2 ** 20;

/** The worker that was used last, kept for a next task of its kind. */
let idle: { worker: WorkerProcess; timer: NodeJS.Timeout } | undefined;

async function takeWorker(file: string): Promise<WorkerProcess> {
  const { worker, timer } = idle ?? {};
  idle = undefined;
  clearTimeout(timer);
  if (worker?.file === file && worker.isAlive()) return worker;
  await worker?.stop();
  return startWorker(file);
}

function keepWorker(worker: WorkerProcess): void {
  const stop = (): void => {
    idle = undefined;
    void worker.stop();
  };
  idle = { worker, timer: setTimeout(stop, MINUTE).unref() };
}

/**
 * Some inputs take a parser minutes and gigabytes, so they go to a worker whose time and heap are
 * capped. `file` is an entry of the server's build that calls `answerTasks`. Run the task inside
 * `inTurn`, with that turn's signal.
 */
export function workerTask<Input extends Serializable, Output>(
  file: string,
  tooMuch: (input: Input) => Refusal,
): (input: Input, timeLimit: number, interrupted: AbortSignal) => Promise<Output> {
  return async (input, timeLimit, interrupted) => {
    const worker = await takeWorker(file);
    const answer = (await worker.ask(input, timeLimit, interrupted)) as Answer<Output> | undefined;
    if (answer && answer.heldBytes <= MOST_IDLE_BYTES) keepWorker(worker);
    else await worker.stop();
    if (!answer) interrupted.throwIfAborted();

    const { output, refusal, failure } = answer ?? {};
    if (failure) throw new Error(`The worker ${file} failed.`, { cause: failure });
    if (refusal) throw new Refusal(refusal.reason, refusal.fields, refusal.status);
    if (output === undefined) throw tooMuch(input);
    return output;
  };
}
