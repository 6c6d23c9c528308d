import type { MailKind } from '../mail/mail';

export const ACCOUNT_MAILS: MailKind<unknown>[] = [];
