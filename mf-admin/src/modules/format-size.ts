import { formatNumber, t } from '@foyer-club/shared/rules';

export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024
    ? t('{size} KB', { size: kilobytes })
    : t('{size} MB', {
        size: formatNumber(kilobytes / 1024, {
          minimumFractionDigits: 1,
          maximumFractionDigits: 1,
        }),
      });
}
