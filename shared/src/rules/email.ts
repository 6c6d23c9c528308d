import { LIMITS } from './limits';

const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z\d][a-z\d-]*[a-z\d]$/;

/** The form in which addresses are stored and compared. */
export function normaliseEmail(typed: string): string {
  // Cf covers the direction marks that ride along when an address is copied out of Arabic text.
  return typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
}

/** Whether `typed`, once normalised, is one plain e-mail address. */
export function isEmail(typed: string): boolean {
  const address = normaliseEmail(typed);
  if (address.length > LIMITS.emailLength) return false;
  const [mailbox = '', domain = '', ...more] = address.split('@');
  return more.length === 0 && MAILBOX.test(mailbox) && DOMAIN.test(domain);
}
