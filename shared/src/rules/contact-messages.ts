import { ACCOUNT_MESSAGES } from './account-messages';
import { LIMITS } from './limits';
import { t } from './translate';

/** What the contact form and the server say. */
export const CONTACT_MESSAGES = {
  nameTooLong: (): string =>
    t('Name must be {most} characters or less', { most: LIMITS.contactNameLength }),
  emailRequired: ACCOUNT_MESSAGES.emailRequired,
  emailInvalid: ACCOUNT_MESSAGES.emailInvalid,
  phoneTooLong: (): string =>
    t('Phone number must be {most} characters or less', { most: LIMITS.contactPhoneLength }),
  subjectTooLong: (): string =>
    t('Subject must be {most} characters or less', { most: LIMITS.contactSubjectLength }),
  messageRequired: (): string => t('Message is required'),
  messageTooLong: (): string =>
    t('Message must be {most} characters or less', { most: LIMITS.contactMessageLength }),
  sent: (): string => t('Message sent successfully!'),
  failed: (): string => t('Failed to send message. Please try again.'),
} as const;
