import { isAscii } from 'node:buffer';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ParsedMail } from 'mailparser';
import { MAIL_KINDS } from '../src/floors';
import { sendDueMail } from '../src/core/mail/mail-worker';
import type { Site } from '../src/core/site';

export async function parseMail(source: Buffer): Promise<ParsedMail> {
  // Loaded late, since most test files read no mail.
  const { simpleParser } = await import('mailparser');
  return simpleParser(source, { keepCidLinks: true });
}

export const recipientOf = (mail: ParsedMail) => [mail.to].flat()[0]?.value[0]?.address;

/** Sends what is due, then takes the mails (all, or those for `to`) out of the mail folder. */
export async function deliverMail(site: Site, to?: string): Promise<ParsedMail[]> {
  await sendDueMail(site, MAIL_KINDS);
  const folder = join(site.settings.DATA_DIR, 'mail');
  const mails = [];
  for (const name of (await readdir(folder).catch(() => [])).sort()) {
    const source = await readFile(join(folder, name));
    // Parsing is slow, and others' mail piles up here.
    if (to && isAscii(Buffer.from(to)) && !source.includes(to)) continue;
    const mail = await parseMail(source);
    if (to && recipientOf(mail) !== to) continue;
    mails.push(mail);
    await rm(join(folder, name));
  }
  return mails;
}
