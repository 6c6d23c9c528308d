/** Somebody who wants no reminders or messages. */
export interface UnsubscribeRow {
  userId: string;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    unsubscribes: UnsubscribeRow;
  }
}
