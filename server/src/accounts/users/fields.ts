// The fields of the account forms. Where forms word a missing value differently, each gives its own.
import {
  ACCOUNT_MESSAGES as MESSAGES,
  isEmail,
  normaliseEmail,
  toAsciiDigits,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, ROLES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { requiredText } from '../../core/http/schemas';

export const nameField = (missing: string = MESSAGES.nameRequired()): z.ZodString =>
  requiredText(missing).max(LIMITS.nameLength, MESSAGES.nameTooLong());

export const emailField = (missing: string = MESSAGES.emailRequired()): z.ZodString =>
  requiredText(missing).refine(isEmail, MESSAGES.emailInvalid()).overwrite(normaliseEmail);

export const passwordField = (missing: string = MESSAGES.passwordRequired()): z.ZodString =>
  z.string(missing).min(1, missing).max(LIMITS.passwordMaxLength, MESSAGES.passwordTooLong());

export const newPasswordField = (missing?: string): z.ZodString =>
  passwordField(missing).min(LIMITS.newPasswordMinLength, MESSAGES.newPasswordTooShort());

export const passwordsMatch = z.refine<{ password: string; confirmPassword: string }>(
  (form) => form.password === form.confirmPassword,
  { path: ['confirmPassword'], error: MESSAGES.passwordsDiffer() },
);

export const roleField = z.enum(ROLES, {
  error: ({ input }) => (input ? MESSAGES.roleInvalid() : MESSAGES.roleRequired()),
});

/** A college or a major. */
export const studyField = z
  .string(MESSAGES.required())
  .trim()
  .max(LIMITS.studyLength, `Must be ${LIMITS.studyLength} characters or less`);

export const codeField = requiredText(MESSAGES.required())
  .overwrite((typed) => toAsciiDigits(typed).replace(/[\s\p{Cf}]/gu, ''))
  .regex(new RegExp(`^\\d{${LIMITS.verificationCodeLength}}$`), MESSAGES.codeLength());

export const searchQuery = z.object({
  q: z
    .string('Give one search text.')
    .max(LIMITS.emailLength, `A search must be ${LIMITS.emailLength} characters or less.`)
    .optional(),
});
