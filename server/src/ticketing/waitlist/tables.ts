import type { Via } from '@foyer-club/shared/internal/rules';

export interface WaitlistRow {
  eventId: string;
  userId: string;
  /** Orders an event's line. People who leave make gaps, so it is not a position. */
  turn: number;
  /** JSON: the `Answers` that the ticket will carry. */
  answers: string;
  ticketTypeId: string;
  /** The price when they joined. Their ticket costs no more. */
  priceMinor: number;
  currency: string;
  /** How they came. It is counted on the event when they get a seat, and goes with this row. */
  via: Via;
  /** When they were last told that the line had closed. */
  toldAt: number | null;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    waitlist: WaitlistRow;
  }
}
