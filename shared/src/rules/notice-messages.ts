import { LIMITS } from './limits';

/** What the form and the server say about a message to an event's attendees. */
export const NOTICE_MESSAGES = {
  subjectRequired: 'Subject is required',
  subjectTooLong: `The subject must be ${LIMITS.noticeSubjectLength} characters or fewer`,
  messageRequired: 'Message is required',
  messageTooLong: `The message must be ${LIMITS.noticeMessageLength} characters or fewer`,
} as const;
