import { LIMITS } from '../rules';
import { toAsciiDigits } from '../rules/internal';

const LENGTH = LIMITS.verificationCodeLength;
const UNBROKEN = new RegExp(`(?<!\\d)\\d{${LENGTH}}(?!\\d)`);

/** The code in what was typed or pasted: in any script's digits, with spaces, or among other words. */
export function findCode(text: string): string | undefined {
  const ascii = toAsciiDigits(text).replace(/\p{Cf}/gu, '');
  const digits = ascii.replace(/\D/g, '');
  return digits.length === LENGTH ? digits : UNBROKEN.exec(ascii)?.[0];
}
