import { unescape } from 'node:querystring';

const HOST_FIRST = /^(?:\/\/)?((?:[\w-]+\.)+[a-z]{2,}(?::\d+)?(?:[/?#].*)?)$/i;
const MAILBOX = /^[^\s@/:]+@[^\s@/:]+\.[a-z]{2,}$/i;

/** The id that a place in a post gets. Its prefix keeps it apart from the page's own ids. */
export function anchorId(name: string): string {
  const plain = unescape(name).toLowerCase();
  return `user-content-${plain.replace(/[^\p{L}\p{N}_-]/gu, '-')}`;
}

/** The address that a writer means. A browser would look for `www.example.com` on this site. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (address.startsWith('#')) return `#${anchorId(address.slice(1))}`;
  return MAILBOX.test(address) ? `mailto:${address}` : address.replace(HOST_FIRST, 'https://$1');
}
