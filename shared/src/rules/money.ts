import { toAsciiDigits } from './digits';
import { currentLanguage, ENGLISH } from './language';
import { formatNumber } from './numbers';
import { t } from './translate';

// Making a number format is slow, and a door list has thousands of prices.
const knownDecimals = new Map<string, number>();

/** How many decimal places a currency has: 3 for KWD, 2 for EUR, 0 for JPY. */
export function currencyDecimals(currency: string): number {
  const decimals =
    knownDecimals.get(currency) ??
    new Intl.NumberFormat('en-US', { style: 'currency', currency }).resolvedOptions()
      .maximumFractionDigits ??
    2;
  knownDecimals.set(currency, decimals);
  return decimals;
}

/** A typed decimal number in any script's digits, or undefined if it is not one. */
export function parseDecimal(typed: string): number | undefined {
  const text = toAsciiDigits(typed.trim()).replace('٫', '.');
  return /^-?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : undefined;
}

/** As `parseDecimal`, with a decimal comma too, unless it could be grouping thousands: `1,250`. */
export function parsePrice(typed: string): number | undefined {
  const text = toAsciiDigits(typed.trim()).replace('،', ',');
  return /^-?[1-9]\d{0,2},\d{3}$/.test(text) ? undefined : parseDecimal(text.replace(',', '.'));
}

/** `1.25` KWD as `1250` fils. Undefined when the amount is finer than the currency allows. */
export function toMinorUnits(major: number, currency: string): number | undefined {
  const scale = 10 ** currencyDecimals(currency);
  const minor = Math.round(major * scale);
  return minor / scale === major ? minor : undefined;
}

/** `1250` fils as `1.25` KWD. */
export function toMajorUnits(minor: number, currency: string): number {
  return minor / 10 ** currencyDecimals(currency);
}

/** A price in major units as people read it: `KWD 1.250`, or `Free`. */
export function formatPrice(major: number, currency: string): string {
  if (major === 0) return t('Free');
  const isEnglish = currentLanguage() === ENGLISH;
  // In English `$` could be any of many; other languages have their own signs, such as د.ك.
  const currencyDisplay = isEnglish ? 'code' : 'symbol';
  const price = formatNumber(major, { style: 'currency', currency, currencyDisplay });
  // A sign's last dot would double the full stop of a sentence that ends with the price.
  return isEnglish ? price.replace(/\s/g, ' ') : price.replace(/\.(?=\p{Cf}*$)/u, '');
}
