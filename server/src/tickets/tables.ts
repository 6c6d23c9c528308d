import type { ScanVerdict } from '@foyer-club/shared/rules';

export interface TicketRow {
  id: string;
  eventId: string;
  /** Null when the holder has no account, or has it no longer. */
  userId: string | null;
  /** The name at registration. While there is an account, its present name is shown instead. */
  holderName: string;
  /** The secret that opens the door. It leaves the server only inside the QR image. */
  code: string;
  /** The QR image's file name, which says nothing of the code. */
  qrCode: string;
  priceMinor: number;
  currency: string;
  /** The scan that admitted the holder. It is set in the transaction that logs that scan. */
  checkInId: string | null;
  createdAt: number;
  /** When the ticket was cancelled, or its event deleted. */
  voidedAt: number | null;
}

/** One scan at a door. The log is append-only. */
export interface CheckInRow {
  /** The scan id, which the scanner may choose so that it can safely send a scan again. */
  id: string;
  ticketId: string | null;
  scannerId: string | null;
  verdict: ScanVerdict;
  /** The scan that had admitted the holder when this one was answered. It may be this one. */
  admissionId: string | null;
  /** By the scanner's clock, and by the server's. */
  scannedAt: number;
  receivedAt: number;
}

export interface TicketTables {
  tickets: TicketRow;
  checkIns: CheckInRow;
}
