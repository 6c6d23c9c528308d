import { z } from 'zod';
import type { Settings } from '../config/read-settings';
import { SECOND } from '../durations';

const MICROSOFT_365_SCOPE = 'https://outlook.office365.com/.default';

const tokenReply = z
  .object({ access_token: z.string(), error: z.string(), error_description: z.string() })
  .partial()
  .catch({});

/** Logs the site in as an application (client credentials), for one connection to the mail server. */
export async function fetchAccessToken(url: string, settings: Settings): Promise<string> {
  const response = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: settings.SMTP_OAUTH_CLIENT_ID ?? '',
      client_secret: settings.SMTP_OAUTH_CLIENT_SECRET ?? '',
      scope: MICROSOFT_365_SCOPE,
    }),
    redirect: 'error',
    signal: AbortSignal.timeout(10 * SECOND),
  }).catch(({ message, cause }: Error) => {
    const why = cause instanceof Error ? cause.message : message;
    throw new Error(`SMTP_OAUTH_URL cannot be reached: ${why}`);
  });
  const reply = tokenReply.parse(await response.json().catch(() => undefined));
  if (reply.access_token) return reply.access_token;
  const why = reply.error_description ?? reply.error ?? `status ${response.status}`;
  throw new Error(`SMTP_OAUTH_URL gave no token: ${why}`);
}
