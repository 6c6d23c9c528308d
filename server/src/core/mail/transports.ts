import { buffer } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { newId } from '../database/new-id';
import { SECOND } from '../durations';
import { createDiskStore } from '../storage/disk-store';
import type { Site } from '../site';
import type { Mail } from './mail';
import { toMessage } from './to-message';

export interface Transport {
  send(to: string, mail: Mail): Promise<void>;
  close(): void;
}

function openSmtp(site: Site, url: string): Transport {
  // The timeouts end a stuck delivery well within its lease, and retrying is the outbox's job.
  const smtp = createTransport({
    url,
    pool: true,
    maxConnections: 1,
    maxRequeues: 0,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 30 * SECOND,
  });
  return {
    async send(to, mail) {
      await smtp.sendMail(await toMessage(site, to, mail));
    },
    close: () => smtp.close(),
  };
}

function openMailFolder(site: Site): Transport {
  const composer = createTransport({ streamTransport: true, newline: 'windows' });
  // Always the local disk, wherever uploads live.
  const disk = createDiskStore(site.settings.DATA_DIR);
  return {
    async send(to, mail) {
      const { message } = await composer.sendMail(await toMessage(site, to, mail));
      const key = `mail/${newId()}.eml`;
      await disk.put(key, Buffer.isBuffer(message) ? message : await buffer(message));
      const line = [`Mail to ${to} (${key})`, mail.subject, mail.code ?? mail.action?.url];
      // A subject can hold users' text, which must not steer the terminal.
      site.print(
        line
          .filter(Boolean)
          .join(': ')
          .replace(/\p{Cc}/gu, ' '),
      );
    },
    close: () => composer.close(),
  };
}

export function openTransport(site: Site): Transport {
  const { SMTP_URL } = site.settings;
  return SMTP_URL ? openSmtp(site, SMTP_URL) : openMailFolder(site);
}

interface SmtpFailure {
  responseCode?: number;
  command?: string;
  response?: string;
}

// Enhanced status codes about routing, quotas and policy: the sender's trouble, which can be mended.
const ABOUT_THE_SENDER = /^\d{3}[ -]5\.[47]\./;

/** Whether the mail server refused this very mail for good, as opposed to being down or set up wrongly. */
export function isPermanentFailure(error: unknown): boolean {
  const { responseCode = 0, command = '', response = '' } = error as SmtpFailure;
  return (
    responseCode >= 550 && ['RCPT TO', 'DATA'].includes(command) && !ABOUT_THE_SENDER.test(response)
  );
}
