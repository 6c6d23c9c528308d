import addressparser from 'nodemailer/lib/addressparser';
import type { Site } from '../site';

/** The bare address that the club's mail comes from. */
export function senderAddress({ settings: { MAIL_FROM, PUBLIC_URL } }: Site): string {
  const sender = addressparser(MAIL_FROM ?? '', { flatten: true }).find(({ address }) => address);
  return sender?.address ?? `no-reply@${new URL(PUBLIC_URL).hostname}`;
}
