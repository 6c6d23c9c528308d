import { Refusal } from '../refusal';

export interface Answer<Output> {
  /** Absent when the task was refused or failed, or was too much for the worker. */
  output?: Output;
  refusal?: Pick<Refusal, 'reason' | 'fields' | 'status'>;
  failure?: unknown;
  /** The memory that the worker holds afterwards. */
  heldBytes: number;
}

/** Makes this process the other end of a `workerTask`. It ends when the server does. */
export function answerTasks<Input, Output>(work: (input: Input) => Output | Promise<Output>): void {
  async function attempt(input: Input): Promise<Omit<Answer<Output>, 'heldBytes'>> {
    try {
      return { output: await work(input) };
    } catch (error) {
      // Nesting deeper than the call stack, or a result that is too long.
      if (error instanceof RangeError) return {};
      if (!(error instanceof Refusal)) return { failure: error };
      return { refusal: { reason: error.reason, fields: error.fields, status: error.status } };
    }
  }

  // Ctrl-C and service managers signal every process, and the server still needs its answer.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('message', (input: Input) => {
    void attempt(input).then((answer) =>
      process.send?.({ ...answer, heldBytes: process.memoryUsage.rss() }),
    );
  });
  process.send?.('ready');
}
