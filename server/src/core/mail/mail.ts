import type { Site } from '../site';
import type { Urgency } from './urgency';

export interface MailAttachment {
  filename: string;
  contentType: string;
  content: Buffer | string;
}

/** An iCalendar text that a mail program offers to its calendar. */
export interface Invite {
  /** Outlook deletes a mail once its REQUEST is accepted, so one that must be kept uses PUBLISH. */
  method: 'PUBLISH' | 'REQUEST' | 'CANCEL';
  content: string;
}

/** What a mail says. Every string is plain text, which the layout escapes. */
export interface Mail {
  subject: string;
  /** Whom a reply goes to, if not the club. */
  replyTo?: { name: string; address: string };
  heading: string;
  paragraphs: string[];
  /** Makes links of the web addresses in `paragraphs`. Never for what a stranger wrote. */
  hasLinks?: boolean;
  /** A picture shown in the mail itself, such as a ticket's QR code. */
  image?: MailAttachment & { alt: string };
  details?: { label: string; value: string; hasLinks?: boolean }[];
  code?: string;
  action?: { label: string; url: string };
  /** Small print at the end. */
  footnote?: string;
  attachments?: MailAttachment[];
  invite?: Invite;
  /** For a mail that people may decline: a page that asks them, and an address that takes a POST. */
  unsubscribe?: { page: string; oneClick: string };
}

export interface MailKind<Payload> {
  /** Stored with each queued mail, so it never changes. */
  name: string;
  /** Its place in the queue. By default `personal`. */
  urgency?: Urgency;
  /**
   * Runs when the mail is sent, outside any transaction, and again on each retry. Codes and links
   * are made here, so the outbox never holds them. Undefined means that the mail is no longer due.
   */
  compose(site: Site, payload: Payload, to: string): Promise<Mail | undefined>;
}
