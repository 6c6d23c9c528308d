/** The latest reminder that was queued for a ticket. */
export interface ReminderRow {
  ticketId: string;
  /** The club's date on which the event, or a session of it, was then to start: `2027-03-01`. */
  day: string;
}

/** What an admin wrote to an event's attendees, stored once for all of its mails. */
export interface EventMessageRow {
  id: string;
  senderId: string | null;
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
