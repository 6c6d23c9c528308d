export interface WaitlistRow {
  eventId: string;
  userId: string;
  /** Orders an event's line. People who leave make gaps, so it is not a position. */
  turn: number;
  /** JSON: the `Answers` that the ticket will carry. */
  answers: string;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    waitlist: WaitlistRow;
  }
}
