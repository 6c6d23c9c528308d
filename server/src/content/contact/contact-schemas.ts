import { CONTACT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText } from '../../core/http/schemas';
import { emailField } from '../../accounts/users/fields';
import type { Words } from '../../core/languages/words';
import { toIso } from '../../core/to-iso';
import type { ContactMessageRow } from './tables';

const optionalText = (length: number, tooLong: Words): z.ZodDefault<z.ZodString> =>
  z
    .string({ error: () => t('Must be text') })
    .trim()
    .max(length, { error: tooLong })
    .default('');

export const contactForm = z.object({
  name: optionalText(LIMITS.contactNameLength, CONTACT_MESSAGES.nameTooLong),
  email: emailField(CONTACT_MESSAGES.emailRequired),
  phoneNumber: optionalText(LIMITS.contactPhoneLength, CONTACT_MESSAGES.phoneTooLong),
  subject: optionalText(LIMITS.contactSubjectLength, CONTACT_MESSAGES.subjectTooLong),
  message: requiredText(CONTACT_MESSAGES.messageRequired).max(LIMITS.contactMessageLength, {
    error: CONTACT_MESSAGES.messageTooLong,
  }),
});
export type ContactForm = z.output<typeof contactForm>;

const contactMessage = z
  .object({
    _id: z.string(),
    id: z.string(),
    name: z.string(),
    email: z.string(),
    phoneNumber: z.string(),
    subject: z.string(),
    message: z.string(),
    createdAt: z.iso.datetime(),
    read: z.boolean(),
  })
  .meta({ id: 'ContactMessage' });
export type ContactMessage = z.output<typeof contactMessage>;

export const contactMessageReply = z
  .object({ success: z.literal(true), data: contactMessage })
  .meta({ id: 'ContactMessageReply' });

export const contactMessagePage = z
  .object({ data: z.array(contactMessage), total: z.int(), unread: z.int() })
  .meta({ id: 'ContactMessagePage' });
export type ContactMessagePage = z.output<typeof contactMessagePage>;

export function presentMessage(row: ContactMessageRow): ContactMessage {
  return { ...row, _id: row.id, createdAt: toIso(row.createdAt), read: row.read === 1 };
}
