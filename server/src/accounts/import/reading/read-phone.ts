import { tidyPhone } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/max';
import { toInternational } from '../../users/normalise-phone';
import { findWrongLength } from '../../users/phone-length';

const SCIENTIFIC = /^\+?\d(?:[.,](\d+))?e\+?(\d+)$/i;
/** What 9.66E+10 becomes once it is saved as a number again. */
const ROUNDED = /^\d{3}0{8,}$/;
const GROUPED = /^\d{1,3}(?:[,'’]\d{3})+$/;

const isMobile = (phone?: PhoneNumber): boolean => phone?.getType()?.endsWith('MOBILE') ?? false;

/** What a number can be. A spreadsheet drops the + of a foreign one, as it does a local one's 0. */
function readingsOf(typed: string, callingCode: string): string[] {
  const local = parsePhoneNumberFromString(toInternational(typed, callingCode) ?? '');
  const digits = tidyPhone(typed) ?? '';
  if (/^[1-9]/.test(digits) && !isMobile(local)) {
    const foreign = parsePhoneNumberFromString(`+${digits}`);
    if (foreign?.isValid() && !local?.isValid() && (isMobile(foreign) || !local?.isPossible())) {
      return [foreign.number];
    }
    if (foreign && local && isMobile(foreign)) return [foreign.number, local.number];
  }
  const isWhole = local?.isValid() || (local?.isPossible() && !findWrongLength(local.number));
  return local && isWhole ? [local.number] : [];
}

/** A phone cell as it is stored, or why it cannot be. */
export function readPhone(cell: string, callingCode: string): string | { problem: string } {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(cell) ?? [];
  if (Number(exponent) > decimals.length || ROUNDED.test(cell)) {
    return {
      problem: t(
        'Excel turned the phone number into {cell} and lost its last digits. Format the column as Text and type it again.',
        { cell },
      ),
    };
  }
  const typed = exponent
    ? String(Number(cell.replace(',', '.')))
    : cell.replace(/^tel:|^=|^(\+?\d+)[.,]00?$/i, '$1');
  const [phone, other] = readingsOf(
    GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed,
    callingCode,
  );
  if (phone && other) {
    return {
      problem: t(
        'The phone number {cell} could be {phone} or {other}. Type it with its + and country code, in a column formatted as Text.',
        { cell, phone, other },
      ),
    };
  }
  return (
    phone ?? { problem: t('“{cell}” is not one whole phone number.', { cell: cell.slice(0, 60) }) }
  );
}
