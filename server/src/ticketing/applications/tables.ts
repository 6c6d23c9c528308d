import type { Via } from '@foyer-club/shared/internal/rules';

export const APPLICATION_STATUSES = ['pending', 'approved', 'declined'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

/** One for each person and event. It goes when it is withdrawn, or its ticket cancelled. */
export interface ApplicationRow {
  id: string;
  eventId: string;
  userId: string;
  ticketTypeId: string;
  /** JSON: the `Answers` that the ticket will carry. */
  answers: string;
  /** JSON: the guests' names, as `string[]`. */
  guests: string;
  /** The price of one ticket when they applied. Theirs costs no more. */
  priceMinor: number;
  currency: string;
  via: Via;
  status: ApplicationStatus;
  /** What a host wrote with the decision, or empty. */
  message: string;
  createdAt: number;
  decidedAt: number | null;
}

declare module '../../core/database/tables' {
  interface Tables {
    applications: ApplicationRow;
  }
}
