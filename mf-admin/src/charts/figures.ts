import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { formatNumber } from '@foyer-club/shared/rules';

/** `Mar 2`, of a day or a time that is already on the club's clocks. */
export function formatDay(day: string | number): string {
  const options = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(currentLanguage().locale, options);
}

/** Rounded down, so that `100%` means everybody. */
export function formatShare(part: number, whole: number): string {
  return formatNumber(Math.floor((100 * part) / whole) / 100, { style: 'percent' });
}
