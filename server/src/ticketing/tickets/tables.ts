/** How a ticket came to be. */
export type TicketSource = 'registration' | 'waitlist' | 'application' | 'added' | 'walk-in';

export interface TicketRow {
  id: string;
  eventId: string;
  /** Null when the holder has no account, or has it no longer. */
  userId: string | null;
  /** The name at registration. While there is an account, its present name is shown instead. */
  holderName: string;
  /** JSON: the `Answers` given at registration. */
  answers: string;
  /** The secret that opens the door. It leaves the server only inside the QR image. */
  code: string;
  /** The QR image's file name, which says nothing of the code. */
  qrCode: string;
  /** Null for a ticket from before sources were stored, unless it is a walk-in's. */
  source: TicketSource | null;
  /** The address that a host pasted. With `holderName`, it is all that they see of this holder. */
  addedAs: string | null;
  ticketTypeId: string;
  /** For a guest's ticket, the id of the ticket of the holder who brings them. */
  guestOf: string | null;
  priceMinor: number;
  currency: string;
  /** The admission that counts. It follows from the check-in log, and changes along with it. */
  checkInId: string | null;
  /** Rises with each change to what doors know of the ticket: see `nextRevision`. */
  revision: number;
  createdAt: number;
  /** When the ticket was cancelled, or its event deleted. */
  voidedAt: number | null;
}

declare module '../../core/database/tables' {
  interface Tables {
    tickets: TicketRow;
  }
}
