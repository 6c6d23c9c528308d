import { LIMITS } from './limits';
import { t } from './translate';

/** What the form and the server say about a message to an event's attendees. */
export const NOTICE_MESSAGES = {
  subjectRequired: (): string => t('Subject is required'),
  subjectTooLong: (): string =>
    t('The subject must be {most} characters or fewer', { most: LIMITS.noticeSubjectLength }),
  messageRequired: (): string => t('Message is required'),
  messageTooLong: (): string =>
    t('The message must be {most} characters or fewer', { most: LIMITS.noticeMessageLength }),
} as const;
