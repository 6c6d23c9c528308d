import { eventChangedMail } from './event-changed-mail';
import { eventMessageMail } from './event-message-mail';
import { eventMovedMail } from './event-moved-mail';
import { reminderMail } from './reminder-mail';

export const NOTICE_MAILS = [eventChangedMail, eventMovedMail, eventMessageMail, reminderMail];
