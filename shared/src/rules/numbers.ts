import { currentLanguage } from './language';

// Making a format is slow, and a door list has thousands of prices.
const formats = new Map<string, Intl.NumberFormat>();

/** A number as the reader writes it: `1,250`, or `40%` with `{ style: 'percent' }`. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const { locale } = currentLanguage();
  const key = locale + Object.entries(options).join();
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format.format(value);
}

/** Only in the reader's digits, with no grouping: `1250`. */
export const formatDigits = (value: number): string =>
  formatNumber(value, { useGrouping: false, maximumFractionDigits: 20 });
