import { ACCOUNT_MESSAGES, tidyPhone } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { readClub } from '../../core/club/read-club';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';

/** A typed number as `+`, country code and digits. Undefined when it is not a number. */
export function toInternational(typed: string, callingCode: string): string | undefined {
  const tidy = tidyPhone(typed);
  if (!tidy) return undefined;
  // The library knows each country's trunk prefix, and spots a country code typed without its +.
  const parsed = parsePhoneNumberFromString(tidy, { defaultCallingCode: callingCode });
  if (parsed?.isPossible()) return parsed.number;
  return tidy.startsWith('+') ? tidy : `+${callingCode}${tidy}`;
}

interface PhoneRule {
  notANumber: string;
  minDigits: number;
}

const ANY_NUMBER: PhoneRule = { notANumber: ACCOUNT_MESSAGES.phoneNotANumber, minDigits: 1 };

/** What Add User asks for, which is more than sign-up does. */
export const FULL_NUMBER: PhoneRule = {
  notANumber: ACCOUNT_MESSAGES.phoneNotDigits,
  minDigits: LIMITS.phoneMinDigits,
};

/** A form's `phoneNumber` as it is stored. */
export async function normalisePhone(
  site: Site,
  typed: string,
  rule: PhoneRule = ANY_NUMBER,
): Promise<string> {
  const refuse = (message: string): Refusal => Refusal.ofField('phoneNumber', message);
  const phone = toInternational(typed, (await readClub(site)).callingCode);
  if (!phone) throw refuse(rule.notANumber);
  const digits = phone.length - 1;
  if (digits < rule.minDigits) throw refuse(ACCOUNT_MESSAGES.phoneTooShort);
  if (digits > LIMITS.phoneMaxDigits) throw refuse(ACCOUNT_MESSAGES.phoneTooLong);
  return phone;
}
