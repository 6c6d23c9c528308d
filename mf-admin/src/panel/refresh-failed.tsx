import { Notice, readFailure, useClub } from '@foyer-club/shared';
import { formatTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

interface RefreshFailedProps {
  /** What is still shown. */
  shown: 'figures' | 'rows';
  error: unknown;
  loadedAt?: number;
}

/** Stands beside what a page last loaded, while its polling fails. */
export function RefreshFailed({ shown, error, loadedAt = 0 }: RefreshFailedProps): ReactNode {
  const { timeZone } = useClub();
  const time = formatTime(loadedAt, timeZone);
  return (
    <Notice tone="warning">
      {shown === 'rows'
        ? t('These rows are from {time}.', { time })
        : t('These figures are from {time}.', { time })}{' '}
      {readFailure(error, t('The site cannot be reached.')).message} {t('This page keeps trying.')}
    </Notice>
  );
}
