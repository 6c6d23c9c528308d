import { toAsciiDigits } from './digits';

// Cf covers the direction marks that ride along when a number is copied out of Arabic text.
const PHONE_PUNCTUATION = /[\s\p{Pd}\p{Cf}()[\].]/gu;

/**
 * A typed phone number as `+` and digits if it names its country, else as bare digits.
 * Undefined when it holds anything but digits and their usual punctuation.
 */
export function tidyPhone(typed: string): string | undefined {
  const tidy = toAsciiDigits(typed).replace(PHONE_PUNCTUATION, '').replace(/^00/, '+');
  return /^\+?\d+$/.test(tidy) ? tidy : undefined;
}

/** How many digits a tidied number has once a local one gains the club's calling code. */
export function countPhoneDigits(tidy: string, callingCode: string): number {
  return tidy.startsWith('+') ? tidy.length - 1 : callingCode.length + tidy.length;
}
