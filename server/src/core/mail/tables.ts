/** A mail that has not been sent. Its row is deleted once it has. */
export interface OutboxRow {
  id: string;
  kind: string;
  recipient: string;
  /** JSON, for the kind's `compose`. */
  payload: string;
  urgent: number;
  attempts: number;
  /** When a worker may next take it. Null once it has failed for good. */
  dueAt: number | null;
  /** Set while a worker is sending it. */
  leasedUntil: number | null;
  lastError: string | null;
  createdAt: number;
}

declare module '../database/tables' {
  interface Tables {
    outbox: OutboxRow;
  }
}
