/** What a ticket's QR code says. */
export interface TicketText {
  /** Absent when only the bare code was typed. */
  eventId?: string;
  /** 128 random bits as 32 lower-case hexadecimal digits. */
  code: string;
}

/** The text that a ticket's QR code holds. */
export function writeTicketText(eventId: string, code: string): string {
  return `Event ID: ${eventId}\nText: ${code}`;
}

/** Reads a scanned QR text or a typed code. Undefined when it is not a ticket's. */
export function readTicketText(scanned: string): TicketText | undefined {
  const match = /^(?:Event ID:\s*(\S+?)\s*Text:)?([\da-f\s-]+)$/i.exec(scanned.trim());
  const code = match?.[2]?.replace(/[\s-]/g, '').toLowerCase();
  return code?.length === 32 ? { eventId: match?.[1], code } : undefined;
}
