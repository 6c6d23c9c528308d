// Without SMTP, mail goes to files. They are always on the local disk, wherever uploads live.
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { newId } from '../database/new-id';
import { DAY } from '../durations';
import type { Site } from '../site';
import { createDiskStore } from '../storage/disk-store';
import { removeAbandoned } from '../storage/remove-abandoned';
import { toMessage } from './to-message';
import type { Transport } from './transports';

const MAIL_FILE = /\.eml$/;
const KEPT_FOR = 30 * DAY;

const folderOf = ({ settings }: Site): string => join(settings.DATA_DIR, 'mail');

export function openMailFolder(site: Site): Transport {
  const composer = createTransport({ streamTransport: true, newline: 'windows' });
  const disk = createDiskStore(site.settings.DATA_DIR);
  return {
    async send(to, mail, id) {
      const { message } = await composer.sendMail({
        ...(await toMessage(site, to, mail, id)),
        // In base64, an address in the text could not be found again.
        textEncoding: 'quoted-printable',
      });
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

export const removeOldMailFiles = (site: Site): Promise<void> =>
  removeAbandoned(folderOf(site), { named: MAIL_FILE, age: KEPT_FOR });

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

/** The files that are to an address, or name it. */
async function* filesNaming(site: Site, address: string): AsyncGenerator<[string, string]> {
  const literal = address.replace(/\W/g, (sign) => `[\\${sign}]`);
  const whole = new RegExp(`(?<![\\w.+-])${literal}(?![\\w-]|\\.\\w)`, 'i');
  const names = (await readdir(folderOf(site)).catch(unlessMissing)) ?? [];
  for (const name of names.filter((one) => MAIL_FILE.test(one))) {
    const text = await readFile(join(folderOf(site), name), 'utf8').catch(unlessMissing);
    if (text && whole.test(text.replaceAll('=\r\n', ''))) yield [name, text];
  }
}

export async function removeMailFiles(site: Site, address: string): Promise<void> {
  for await (const [name] of filesNaming(site, address)) {
    await rm(join(folderOf(site), name), { force: true });
  }
}

/** Notes an account's new address in the files of its old one, so that deleting it finds them. */
export async function relabelMailFiles(site: Site, from: string, to: string): Promise<void> {
  const disk = createDiskStore(site.settings.DATA_DIR);
  for await (const [name, text] of filesNaming(site, from)) {
    await disk.put(`mail/${name}`, Buffer.from(`X-Foyer-Moved-To: <${to}>\r\n${text}`));
  }
}
