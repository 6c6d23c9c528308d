import type { ContactMessage } from '@foyer-club/shared';

/** A mailto address for a reply. The sender chose both parts, so neither may add a header. */
export function replyLink({ email, subject }: ContactMessage, clubName: string): string {
  const to = email.split('@').map(encodeURIComponent).join('@');
  const about = (subject || `Your message to ${clubName}`).replace(/\s+/g, ' ');
  return `mailto:${to}?subject=${encodeURIComponent(`Re: ${about}`)}`;
}
