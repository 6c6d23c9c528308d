import { LIMITS } from '@foyer-club/shared/rules';
import { toInternational } from '../../users/normalise-phone';

const SCIENTIFIC = /^\+?\d(?:[.,](\d+))?e\+?(\d+)$/i;
/** What 9.66E+10 becomes once it is saved as a number again. */
const ROUNDED = /^\d{3}0{8,}$/;
const GROUPED = /^\d{1,3}(?:[,'’]\d{3})+$/;

/** A phone cell as it is stored, or why it cannot be. */
export function readPhone(cell: string, callingCode: string): string | { problem: string } {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(cell) ?? [];
  if (Number(exponent) > decimals.length || ROUNDED.test(cell)) {
    return {
      problem: `Excel turned the phone number into ${cell} and lost its last digits. Format the column as Text and type it again.`,
    };
  }
  const typed = exponent
    ? String(Number(cell.replace(',', '.')))
    : cell.replace(/^tel:|^=|^(\+?\d+)[.,]00?$/i, '$1');
  const phone = toInternational(
    GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed,
    callingCode,
  );
  if (phone && phone.length - 1 <= LIMITS.phoneMaxDigits) return phone;
  return { problem: `“${cell.slice(0, 60)}” is not one phone number.` };
}
