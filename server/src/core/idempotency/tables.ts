/** An `Idempotency-Key` under which something was done. */
export interface UsedKeyRow {
  /** A hash of the caller, the address and the key. */
  id: string;
  userId: string | null;
  bodyHash: string;
  /** Both are null until the answer is stored, which a crash can prevent. */
  status: number | null;
  answer: string | null;
  usedAt: number;
}

declare module '../database/tables' {
  interface Tables {
    usedKeys: UsedKeyRow;
  }
}
