import type { Database, Transaction } from './open-database';

type Step = () => Promise<void> | void;

const stepsOf = new WeakMap<Transaction, Step[]>();

/** Runs `step` once `trx` has committed, before its `write` resolves. It must not throw. */
export function afterCommit(trx: Transaction, step: Step): void {
  stepsOf.get(trx)?.push(step);
}

export const withStepsAfterCommit =
  (write: Database['write']): Database['write'] =>
  async (work) => {
    let steps: Step[] = [];
    const result = await write((trx) => {
      // The work may be run again after a deadlock.
      steps = [];
      stepsOf.set(trx, steps);
      return work(trx);
    });
    for (const step of steps) await step();
    return result;
  };
