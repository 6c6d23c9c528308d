import type { SendMailOptions } from 'nodemailer';
import { readClub } from '../club/read-club';
import type { Site } from '../site';
import type { Mail } from './mail';
import { IMAGE_CID, renderHtml } from './render-html';
import { renderText } from './render-text';

/** A mail with its sender, both renderings and its attachments, ready for nodemailer. */
export async function toMessage(site: Site, to: string, mail: Mail): Promise<SendMailOptions> {
  const { name } = await readClub(site);
  const { MAIL_FROM, PUBLIC_URL } = site.settings;
  const from = MAIL_FROM ?? `no-reply@${new URL(PUBLIC_URL).hostname}`;
  // Gmail shows an attached picture, and hides a data URL.
  const inline = mail.image ? [{ ...mail.image, cid: IMAGE_CID }] : [];
  return {
    from: from.includes('<') ? from : { name, address: from },
    to: { name: '', address: to },
    subject: mail.subject.replace(/\s+/g, ' '),
    headers: { 'Auto-Submitted': 'auto-generated' },
    text: renderText(mail, name, PUBLIC_URL),
    html: renderHtml(mail, name, PUBLIC_URL),
    attachments: [...inline, ...(mail.attachments ?? [])],
  };
}
