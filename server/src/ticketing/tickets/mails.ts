import { eventCancelledMail } from './event-cancelled-mail';
import { ticketCancelledMail } from './ticket-cancelled-mail';
import { ticketMail } from './ticket-mail';

export const TICKET_MAILS = [ticketMail, ticketCancelledMail, eventCancelledMail];
