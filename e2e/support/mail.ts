import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { simpleParser } from 'mailparser';

export async function readMails(dataDir: string) {
  const dir = join(dataDir, 'mail');
  const names = (await readdir(dir).catch(() => [])).filter((name) => name.endsWith('.eml'));
  return Promise.all(
    names.sort().map(async (name) => simpleParser(await readFile(join(dir, name)))),
  );
}

/** The newest mail to an address with a matching subject, once the site has written one. */
export async function waitForMail(dataDir: string, to: string, subject: RegExp) {
  const find = async () =>
    (await readMails(dataDir)).findLast(
      (mail) => mail.to.text.includes(to) && subject.test(mail.subject),
    );
  await expect.poll(find, `a mail to ${to} about ${subject}`).toBeDefined();
  return (await find())!;
}
