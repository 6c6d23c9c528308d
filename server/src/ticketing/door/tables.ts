import type { ScanVerdict } from '@foyer-club/shared/internal/rules';

/** One decision on a scan. The log is append-only. */
export interface CheckInRow {
  id: string;
  /** The scanner may choose it, so that it can safely send a scan again. */
  scanId: string;
  /** A scan has both entries when the server's reply came too late. Then the door's counts. */
  decidedBy: 'server' | 'door';
  /** The event whose door it was. */
  eventId: string | null;
  /** Null at an event that had no sessions then. Only `fileEarlierScans` ever fills it in later. */
  sessionId: string | null;
  ticketId: string | null;
  scannerId: string | null;
  /** What was decided, and what the server replied. They can differ when the door decided. */
  verdict: ScanVerdict;
  answer: ScanVerdict;
  /** The entry that had admitted the holder when this one was answered. It may be this one. */
  admissionId: string | null;
  /** The admission to another session that had taken the ticket's money when this one was answered. */
  paidAtId?: string | null;
  /** The time that the scanner gave. It ranks admissions, as it does not depend on their arrival. */
  claimedAt: number;
  /** The time that people are shown: `claimedAt`, but never later than `receivedAt`. */
  scannedAt: number;
  receivedAt: number;
}

/** Takes a scan back for good. The scan itself may not have arrived yet. */
export interface UndoRow {
  scanId: string;
  /** The door's own name for this undo. */
  undoId: string | null;
  scannerId: string | null;
  receivedAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    checkIns: CheckInRow;
    undos: UndoRow;
  }
}
