import type { Site } from '../site';
import type { Mail } from './mail';
import { openMailFolder } from './mail-folder';
import { openSmtp } from './smtp';

export interface Transport {
  /** Every try of one mail has the same `id`, by which an inbox knows a second copy. */
  send(to: string, mail: Mail, id: string): Promise<void>;
  close(): void;
}

/** `patience` is for a caller who is waiting: the most milliseconds to give one mail. */
export function openTransport(site: Site, patience?: number): Transport {
  const { SMTP_URL } = site.settings;
  return SMTP_URL ? openSmtp(site, SMTP_URL, patience) : openMailFolder(site);
}
