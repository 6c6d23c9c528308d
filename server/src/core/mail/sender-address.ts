import type { Site } from '../site';

/** The bare address that the club's mail comes from. */
export function senderAddress({ settings: { MAIL_FROM, PUBLIC_URL } }: Site): string {
  if (!MAIL_FROM) return `no-reply@${new URL(PUBLIC_URL).hostname}`;
  return /<([^<>]+)>\s*$/.exec(MAIL_FROM)?.[1] ?? MAIL_FROM;
}
