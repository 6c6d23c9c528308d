import type { ScanReply } from '@foyer-club/shared';

/** What came of checking a text: a verdict on a ticket, or the reason that there is none. */
export type Outcome =
  Omit<ScanReply, 'scanId'> | { verdict: 'notATicket' | 'unanswered'; message: string };
