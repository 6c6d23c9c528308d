import { eventChangedMail } from './event-changed-mail';
import { eventMessageMail } from './event-message-mail';
import { reminderMail } from './reminder-mail';

export const NOTICE_MAILS = [eventChangedMail, eventMessageMail, reminderMail];
