import { isIPv4 } from 'node:net';
import type { Readable } from 'node:stream';
import { createTransport } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { MINUTE, SECOND } from '../durations';
import type { Site } from '../site';
import { fetchAccessToken } from './oauth';
import { SmtpFailure } from './read-failure';
import { toMessage } from './to-message';
import type { Transport } from './transports';

const TIME_TO_HAND_OVER = MINUTE;
/** RFC 5321's. A server that has the whole mail may deliver it, so hanging up makes copies. */
const TIME_TO_CONFIRM = 10 * MINUTE;
/** Providers refuse an account that logs in for each mail. */
const KEPT_WHILE_QUIET = 15 * SECOND;

function greetingName({ settings }: Site): string {
  const { hostname } = new URL(settings.PUBLIC_URL);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

export function openSmtp(site: Site, url: string, patience?: number): Transport {
  const server = parseConnectionUrl(url);
  const { SMTP_OAUTH_URL } = site.settings;
  const smtp = createTransport({
    name: greetingName(site),
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 45 * SECOND,
    socketTimeout: TIME_TO_CONFIRM,
    idleTimeout: KEPT_WHILE_QUIET,
    maxConnections: 1,
    // For a kept connection that fails before any of the mail is sent. The rest is the outbox's job.
    maxRequeues: 1,
    ...server,
    pool: true,
    auth: SMTP_OAUTH_URL
      ? {
          type: 'OAuth2',
          user: server.auth?.user,
          provisionCallback: (_user, _renew, done) =>
            void fetchAccessToken(SMTP_OAUTH_URL, site.settings).then(
              (token) => done(null, token),
              (error: Error) => done(error),
            ),
        }
      : server.auth,
  });

  // Nodemailer reads a mail only once the server has asked for its text.
  let source: Readable | undefined;
  const isHandedOver = (): boolean => source?.readableEnded ?? false;
  smtp.use('stream', ({ message }, done) => {
    message.processFunc((stream) => (source = stream));
    done();
  });

  return {
    async send(to, mail, id) {
      const message = await toMessage(site, to, mail, id);
      const deadline = new AbortController();
      const timer = setTimeout(() => {
        if (patience !== undefined || !isHandedOver())
          deadline.abort(new Error('The mail server did not answer in time.'));
      }, patience ?? TIME_TO_HAND_OVER);
      source = undefined;
      try {
        await smtp.sendMail({ ...message, signal: deadline.signal });
      } catch (error) {
        throw new SmtpFailure((deadline.signal.reason ?? error) as Error, isHandedOver());
      } finally {
        clearTimeout(timer);
      }
    },
    close: () => smtp.close(),
  };
}
