import { eventChangedMail } from './event-changed-mail';

export const NOTICE_MAILS = [eventChangedMail];
