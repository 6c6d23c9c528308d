import { t } from './translate';

/** What a ticket's QR code says. */
export interface TicketText {
  /** Absent when only the bare code was typed. */
  eventId?: string;
  /** 128 random bits as 32 lower-case hexadecimal digits. */
  code: string;
}

/** What the door says for each verdict on a scan. */
export const SCAN_MESSAGES = {
  admitted: (): string => t('Ticket used successfully'),
  alreadyUsed: (): string => t('Ticket already used'),
  notFound: (): string => t('Ticket not found'),
  wrongEvent: (): string => t('This ticket is not available for this event.'),
} as const;
export type ScanVerdict = keyof typeof SCAN_MESSAGES;

/** What an undo says of a ticket that was admitted more than once. */
export function wordStillUsed(by = t('another door')): string {
  return t(
    'That check-in is undone, but the ticket is still used: {by} also admitted it. Undo that one too to free it.',
    { by },
  );
}

// A ticket's text has 73 characters. A camera can see a code with thousands.
const LONGEST_TEXT = 200;

/** The text that a ticket's QR code holds. */
export function writeTicketText(eventId: string, code: string): string {
  // eslint-disable-next-line texts/literal -- the door reads it, in any language
  return `Event ID: ${eventId}\nText: ${code}`;
}

/** Reads a scanned QR text or a typed code. Undefined when it is not a ticket's. */
export function readTicketText(scanned: string): TicketText | undefined {
  if (scanned.length > LONGEST_TEXT) return undefined;
  const match = /^(?:Event ID:\s*(\S+?)\s*Text:)?([\da-f\s-]+)$/i.exec(scanned.trim());
  const code = match?.[2]?.replace(/[\s-]/g, '').toLowerCase();
  return code?.length === 32 ? { eventId: match?.[1], code } : undefined;
}
