import { parentPort } from 'node:worker_threads';
import { Refusal } from '../http/refusal';

export interface Answer<Output> {
  /** Absent when the input was refused, or was too much for the worker. */
  output?: Output;
  refusal?: Pick<Refusal, 'status' | 'message' | 'errors'>;
  /** The memory that the worker holds afterwards. */
  heldBytes: number;
}

/** Makes this thread the other end of a `workerTask`. */
export function answerTasks<Input, Output>(work: (input: Input) => Output | Promise<Output>): void {
  async function attempt(input: Input): Promise<Omit<Answer<Output>, 'heldBytes'>> {
    try {
      return { output: await work(input) };
    } catch (error) {
      // Nesting deeper than the call stack, or a result that is too long.
      if (error instanceof RangeError) return {};
      if (!(error instanceof Refusal)) throw error;
      return { refusal: { status: error.status, message: error.message, errors: error.errors } };
    }
  }

  parentPort?.on('message', (input: Input) => {
    void attempt(input).then((answer) => {
      const { heapTotal, external } = process.memoryUsage();
      parentPort?.postMessage({ ...answer, heldBytes: heapTotal + external });
    });
  });
  parentPort?.postMessage('ready');
}
