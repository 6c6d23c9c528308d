// The fields of the account forms. Where forms word a missing value differently, each gives its own.
import {
  ACCOUNT_MESSAGES as MESSAGES,
  isEmail,
  normaliseEmail,
  toAsciiDigits,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, ROLES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText } from '../../core/http/schemas';
import type { Words } from '../../core/languages/words';

export const nameField = (missing: Words = MESSAGES.nameRequired): z.ZodString =>
  requiredText(missing).max(LIMITS.nameLength, { error: MESSAGES.nameTooLong });

export const emailField = (missing: Words = MESSAGES.emailRequired): z.ZodString =>
  requiredText(missing).refine(isEmail, { error: MESSAGES.emailInvalid }).overwrite(normaliseEmail);

export const passwordField = (missing: Words = MESSAGES.passwordRequired): z.ZodString =>
  z
    .string({ error: missing })
    .min(1, { error: missing })
    .max(LIMITS.passwordMaxLength, { error: MESSAGES.passwordTooLong });

export const newPasswordField = (missing?: Words): z.ZodString =>
  passwordField(missing).min(LIMITS.newPasswordMinLength, { error: MESSAGES.newPasswordTooShort });

export const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  (form) => form.password === form.confirmPassword,
  { path: ['confirmPassword'], error: MESSAGES.passwordsDiffer },
);

export const roleField = z.enum(ROLES, {
  error: ({ input }) => (input ? MESSAGES.roleInvalid() : MESSAGES.roleRequired()),
});

/** A college or a major. */
export const studyField = z
  .string({ error: MESSAGES.required })
  .trim()
  .max(LIMITS.studyLength, {
    error: () => t('Must be {most} characters or less', { most: LIMITS.studyLength }),
  });

export const studentNumberField = z
  .string({ error: MESSAGES.required })
  .trim()
  .overwrite(toAsciiDigits)
  .max(LIMITS.studentNumberLength, {
    error: () => t('Must be {most} characters or less', { most: LIMITS.studentNumberLength }),
  });

export const codeField = requiredText(MESSAGES.required)
  .overwrite((typed) => toAsciiDigits(typed).replace(/[\s\p{Cf}]/gu, ''))
  .regex(new RegExp(`^\\d{${LIMITS.verificationCodeLength}}$`), { error: MESSAGES.codeLength });

export const searchQuery = z.object({
  q: z
    .string({ error: () => t('Give one search text.') })
    .max(LIMITS.emailLength, {
      error: () => t('A search must be {most} characters or less.', { most: LIMITS.emailLength }),
    })
    .optional(),
});
