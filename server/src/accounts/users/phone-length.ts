import { getExampleNumber, isValidPhoneNumber } from 'libphonenumber-js';
import metadata from 'libphonenumber-js/min/metadata';
import examples from 'libphonenumber-js/mobile/examples';

export interface WrongLength {
  /** A region code, such as KW. */
  country: string;
  callingCode: string;
  /** How many digits follow the calling code, and how many do in a mobile number there. */
  digits: number;
  usual: number;
}

/**
 * Why an international number cannot be one of its country's. A range that the library does not know
 * may be new, so any number of the usual length passes.
 */
export function findWrongLength(phone: string): WrongLength | undefined {
  if (isValidPhoneNumber(phone)) return undefined;
  const [callingCode, [country] = []] =
    Object.entries(metadata.country_calling_codes).find(([code]) => phone.startsWith(`+${code}`)) ??
    [];
  if (!callingCode || !country) return undefined;
  const usual = getExampleNumber(country, examples)?.nationalNumber.length;
  const digits = phone.length - 1 - callingCode.length;
  return usual && usual !== digits ? { country, callingCode, digits, usual } : undefined;
}
