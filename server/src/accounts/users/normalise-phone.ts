import { tidyPhone } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { readClub } from '../../core/club/read-club';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { findWrongLength } from './phone-length';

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
  notANumber: 'phone_not_a_number' | 'phone_not_digits';
  minDigits: number;
}

const ANY_NUMBER: PhoneRule = { notANumber: 'phone_not_a_number', minDigits: 1 };

/** What Add User asks for, which is more than sign-up does. */
export const FULL_NUMBER: PhoneRule = {
  notANumber: 'phone_not_digits',
  minDigits: LIMITS.phoneMinDigits,
};

/** A form's `phoneNumber` as it is stored. */
export async function normalisePhone(
  site: Site,
  typed: string,
  rule: PhoneRule = ANY_NUMBER,
): Promise<string> {
  const phone = toInternational(typed, (await readClub(site)).callingCode);
  if (!phone) throw refuse(rule.notANumber).at('phoneNumber');
  const digits = phone.length - 1;
  if (digits < rule.minDigits) throw refuse('phone_too_short').at('phoneNumber');
  if (digits > LIMITS.phoneMaxDigits) throw refuse('phone_too_long').at('phoneNumber');
  const wrongLength = findWrongLength(phone);
  if (wrongLength) throw refuse('phone_wrong_length', { ...wrongLength }).at('phoneNumber');
  return phone;
}
