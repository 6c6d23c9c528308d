import type { SendMailOptions } from 'nodemailer';
import { readClub } from '../club/read-club';
import { dropIsolates } from '../languages/direction';
import type { Site } from '../site';
import type { Mail } from './mail';
import { IMAGE_CID, renderHtml } from './render-html';
import { renderText } from './render-text';
import { senderAddress } from './sender-address';

/** A mail with its sender, both renderings and its attachments, ready for nodemailer. */
export async function toMessage(
  site: Site,
  to: string,
  mail: Mail,
  id: string,
): Promise<SendMailOptions> {
  const club = await readClub(site);
  const { MAIL_FROM, PUBLIC_URL } = site.settings;
  // Gmail shows an attached picture, and hides a data URL.
  const inline = mail.image ? [{ ...mail.image, cid: IMAGE_CID }] : [];
  const invite = mail.invite && { ...mail.invite, filename: 'invite.ics' };
  // As a part of the mail itself, it would make Outlook take the whole mail for a meeting.
  const isFile = invite?.method === 'PUBLISH';
  const contentType = 'text/calendar; charset=utf-8; method=PUBLISH';
  const files = isFile ? [{ filename: invite.filename, content: invite.content, contentType }] : [];
  return {
    messageId: `<${id}@${new URL(PUBLIC_URL).hostname}>`,
    from: MAIL_FROM?.includes('<') ? MAIL_FROM : { name: club.name, address: senderAddress(site) },
    to: { name: '', address: to },
    replyTo: mail.replyTo && {
      ...mail.replyTo,
      name: mail.replyTo.name.replace(/[\p{Cc}\s]+/gu, ' '),
    },
    subject: dropIsolates(mail.subject).replace(/\s+/g, ' '),
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribe && {
        // Kept on one line: some mail programs miss an address that is folded onto the next.
        'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribe.oneClick}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    icalEvent: isFile ? undefined : invite,
    text: renderText(mail, club.name, PUBLIC_URL),
    html: renderHtml(mail, club, PUBLIC_URL),
    attachments: [...inline, ...files, ...(mail.attachments ?? [])],
  };
}
