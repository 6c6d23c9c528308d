import type { Audience, EventType, Visibility } from '@foyer-club/shared/internal/rules';

export interface EventRow {
  id: string;
  title: string;
  /** Its short address. Earlier ones are in `eventSlugs`. */
  slug: string;
  description: string;
  /** Null for a description that was saved as plain text. */
  descriptionHtml: string | null;
  visibility: Visibility;
  /** When a draft becomes public. */
  publishAt: number | null;
  audience: Audience;
  eventType: EventType;
  /** Empty for an online event. */
  location: string;
  /** Empty for an in-person event. Only admins, hosts and ticket holders may see it. */
  meetingLink: string;
  coverImage: string;
  /** With sessions, these span them all. */
  startsAt: number;
  endsAt: number;
  /** JSON: see `storedSessionsOf`. */
  sessions: string;
  /** When the last session starts, if there are sessions. */
  lastStartsAt: number | null;
  /** When registration opens and closes, if not at once and at the event's end. */
  opensAt: number | null;
  closesAt: number | null;
  priceMinor: number;
  currency: string;
  /** The database refuses a row whose `issued` and `heldBack` add up to more than this. */
  capacity: number;
  issued: number;
  heldBack: number;
  /** JSON: see `ticketTypesOf`. */
  ticketTypes: string;
  /** JSON: the part of `issued` that each type has. The first type has the rest. */
  issuedByType: string;
  guestsPerHolder: number;
  /** Rises with each edit that shows in a calendar. */
  sequence: number;
  /** How many people are on the waitlist. */
  waiting: number;
  /** Registrations by how people came, cancelled ones too. No ticket says which it was. */
  viaPoster: number;
  viaLink: number;
  viaSite: number;
  /** JSON: see `storedQuestionsOf`. */
  questions: string;
  createdAt: number;
  updatedAt: number;
  /** A deleted event keeps its row, so that its attendance records survive. */
  deletedAt: number | null;
}

declare module '../../core/database/tables' {
  interface Tables {
    events: EventRow;
    eventSlugs: { slug: string; eventId: string };
  }
}
