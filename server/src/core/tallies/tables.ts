/** What each tally counts, and what it is grouped by. Void tickets are in none. */
export type TallyName =
  | 'users'
  | 'auditEntries'
  /** Contact messages. `number` is 1 for those that were read. */
  | 'messages'
  /** `label` is the type, and `number` is 1 for published posts. */
  | 'blogs'
  | 'tickets'
  /** Tickets. `number` is the start of the quarter of an hour in which they were issued. */
  | 'registrations'
  /** Used tickets. `scope` is the event. */
  | 'arrived'
  /** The same, and `number` is the start of the minute of arrival. */
  | 'arrivals'
  /** The same, if priced. `label` is the currency and then the scanner's id, and `number` the price. */
  | 'payments'
  /** Used tickets. `label` is the holder's present college. */
  | 'colleges';

/** Part of a count. Only the database's triggers write these. What is not grouped by is empty or 0. */
export interface TallyRow {
  name: TallyName;
  scope: string;
  label: string;
  number: number;
  /** Simultaneous writers each add to a row of their own, so a count is the sum over its slots. */
  slot: number;
  count: number;
}

declare module '../database/tables' {
  interface Tables {
    tallies: TallyRow;
  }
}
