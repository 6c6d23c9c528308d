// A key is stored by the transaction of its change, so a crash keeps both or neither.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Database, Transaction } from '../database/open-database';

/** What the first transaction of a request must do as well. */
export interface Claim {
  make: (trx: Transaction) => Promise<void>;
  state: 'due' | 'being made' | 'made' | 'over';
}

const current = new AsyncLocalStorage<Claim>();
let running = 0;

/** Runs `work`, whose first transaction to commit makes the claim. */
export async function withClaim<Result>(claim: Claim, work: () => Result): Promise<Result> {
  running++;
  try {
    return await current.run(claim, work);
  } finally {
    // Background work that the request woke must not make it later.
    if (claim.state !== 'made') claim.state = 'over';
    // While it is on, it slows down every promise in the process.
    if (--running === 0) current.disable();
  }
}

/** For a write that only prepares the request's change. */
export const apartFromClaim = <Result>(write: () => Result): Result => current.exit(write);

export function claimOnWrite(db: Database): Database {
  return {
    ...db,
    write(work) {
      const claim = current.getStore();
      if (claim?.state !== 'due') return db.write(work);

      claim.state = 'being made';
      const written = db.write((trx) => claim.make(trx).then(() => work(trx)));
      written.then(
        () => (claim.state = 'made'),
        () => (claim.state = 'due'),
      );
      return written;
    },
  };
}
