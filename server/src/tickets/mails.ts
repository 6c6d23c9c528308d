import { eventCancelledMail } from './event-cancelled-mail';
import { ticketMail } from './ticket-mail';

export const TICKET_MAILS = [ticketMail, eventCancelledMail];
