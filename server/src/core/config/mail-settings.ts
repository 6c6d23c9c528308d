import { z } from 'zod';

/** In a password, these end the address early, and what is left may still look like one. */
export const hasBarePassword = (url: string): boolean =>
  /^\w+:\/\/(?:[^@]*#|[^@/?#]*:(?!\d*[/?])[^@]*[/?][^@]*@)/.test(url) || /#.*@/.test(url);

export const ENCODE_PASSWORD =
  'must have its password percent-encoded: write # as %23, / as %2F and ? as %3F';

export const SAFE_FOR_SECRETS = /^(https:|http:\/\/(localhost|127\.0\.0\.1)[:/])/;

export const mailVariables = {
  SMTP_URL: z
    .string()
    .refine((url) => !hasBarePassword(url), ENCODE_PASSWORD)
    .pipe(
      z.url({
        protocol: /^smtps?$/,
        error: 'must start with smtp:// or smtps://, like smtp://user:password@example.edu:587',
      }),
    )
    .optional(),
  SMTP_OAUTH_URL: z.string().regex(SAFE_FOR_SECRETS, 'must start with https://').optional(),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  MAIL_FROM: z.string().includes('@', 'must hold an e-mail address').optional(),
  MAIL_DAILY_LIMIT: z
    .string()
    .regex(/^[1-9]\d{0,8}$/, 'must be a number of mails, from 1')
    .transform(Number)
    .optional(),
};

const OAUTH = ['SMTP_OAUTH_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'] as const;

export function checkOAuthSettings(settings: z.output<z.ZodObject<typeof mailVariables>>): void {
  const missing = OAUTH.filter((name) => !settings[name]);
  if (missing.length === OAUTH.length) return;
  if (missing.length > 0) {
    throw new Error(`Bad setting: ${missing.join(' and ')} must be set as well, for OAuth.`);
  }
  if (!settings.SMTP_URL || !new URL(settings.SMTP_URL).username) {
    throw new Error(
      'Bad setting: SMTP_URL must name the mailbox for OAuth, like smtp://club%40example.edu@smtp.office365.com:587.',
    );
  }
}
