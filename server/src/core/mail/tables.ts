/** A mail that has not been sent. Its row is deleted once it has. */
export interface OutboxRow {
  id: string;
  kind: string;
  recipient: string;
  /** JSON, for the kind's `compose`. */
  payload: string;
  /** What the recipient is known to read, for when no account with this address says. */
  language: string | null;
  /** The rank of its urgency. */
  urgent: number;
  /** Shared by the mails to many people that an admin can stop together. */
  mailingId: string | null;
  mailingName: string | null;
  attempts: number;
  /** When a worker may next take it. Null once it has failed for good. */
  dueAt: number | null;
  /** Set while a worker is sending it. */
  leasedUntil: number | null;
  lastError: string | null;
  createdAt: number;
}

/** How many mails went in one minute, which count against the daily limit until `expiresAt`. */
export interface MailCountRow {
  expiresAt: number;
  count: number;
}

/** The one row that exists while the provider takes no mail. */
export interface MailPauseRow {
  id: number;
  reason: 'outage' | 'quota';
  /** In the provider's words, without any address. */
  cause: string;
  failures: number;
  triedAt: number;
  retryAt: number;
}

declare module '../database/tables' {
  interface Tables {
    outbox: OutboxRow;
    mailCounts: MailCountRow;
    mailPause: MailPauseRow;
  }
}
