import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

/** Such as `3 days ago`. Undefined if `instant` is no date. */
export function timeAgo(instant: string | undefined, now = Date.now()): string | undefined {
  const age = now - Date.parse(instant ?? '');
  if (Number.isNaN(age)) return undefined;
  const unit = UNITS.find(([, length]) => age >= length);
  const relative = new Intl.RelativeTimeFormat(currentLanguage().locale);
  return unit ? relative.format(-Math.floor(age / unit[1]), unit[0]) : t('just now');
}
