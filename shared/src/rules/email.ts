import { LIMITS } from './limits';

const ADDRESS =
  /^[\w.!#$%&'*+/=?^`{|}~-]+@(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z\d][a-z\d-]*[a-z\d]$/;

/** The form in which addresses are stored and compared. */
export function normaliseEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

/** Whether `typed`, once normalised, is one plain e-mail address. */
export function isEmail(typed: string): boolean {
  const address = normaliseEmail(typed);
  return address.length <= LIMITS.emailLength && ADDRESS.test(address);
}
