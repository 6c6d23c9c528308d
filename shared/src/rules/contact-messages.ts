import { ACCOUNT_MESSAGES } from './account-messages';
import { LIMITS } from './limits';

/** What the contact form and the server say. */
export const CONTACT_MESSAGES = {
  nameTooLong: `Name must be ${LIMITS.contactNameLength} characters or less`,
  emailRequired: ACCOUNT_MESSAGES.emailRequired,
  emailInvalid: ACCOUNT_MESSAGES.emailInvalid,
  phoneTooLong: `Phone number must be ${LIMITS.contactPhoneLength} characters or less`,
  subjectTooLong: `Subject must be ${LIMITS.contactSubjectLength} characters or less`,
  messageRequired: 'Message is required',
  messageTooLong: `Message must be ${LIMITS.contactMessageLength} characters or less`,
  sent: 'Message sent successfully!',
  failed: 'Failed to send message. Please try again.',
} as const;
