import type { ContactMessage } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';

/** Mail programs know it in every language. */
const REPLY_TAG = 'Re:';

/** A mailto address for a reply. The sender chose both parts, so neither may add a header. */
export function replyLink({ email, subject }: ContactMessage, clubName: string): string {
  const to = email.split('@').map(encodeURIComponent).join('@');
  const about = (subject || t('Your message to {clubName}', { clubName })).replace(/\s+/g, ' ');
  return `mailto:${to}?subject=${encodeURIComponent(`${REPLY_TAG} ${about}`)}`;
}
