/** The latest reminder that was queued for a ticket. */
export interface ReminderRow {
  ticketId: string;
  /** The club's date on which the event, or a session of it, was then to start: `2027-03-01`. */
  day: string;
}

/** What a host wrote to an event's people, stored once for all of its mails. */
export interface EventMessageRow {
  id: string;
  /** Null for a message from before that was stored. */
  eventId: string | null;
  senderId: string | null;
  /** JSON: the `Audience` that was chosen. */
  audience: string;
  sentTo: number;
  subject: string;
  message: string;
  createdAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    reminders: ReminderRow;
    eventMessages: EventMessageRow;
  }
}
